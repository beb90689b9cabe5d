<document>
  <sentences docid="written_ti05">
    <amr id="written_ti05.1" order="1" />
    <amr id="written_ti05.2" order="2" />
    <amr id="written_ti05.3" order="3" />
    <amr id="written_ti05.4" order="4" />
    <amr id="written_ti05.5" order="5" />
    <amr id="written_ti05.6" order="6" />
    <amr id="written_ti05.7" order="7" />
    <amr id="written_ti05.8" order="8" />
    <amr id="written_ti05.9" order="9" />
    <amr id="written_ti05.10" order="10" />
    <amr id="written_ti05.11" order="11" />
    <amr id="written_ti05.12" order="12" />
    <amr id="written_ti05.13" order="13" />
    <amr id="written_ti05.14" order="14" />
    <amr id="written_ti05.15" order="15" />
    <amr id="written_ti05.16" order="16" />
    <amr id="written_ti05.17" order="17" />
    <amr id="written_ti05.18" order="18" />
    <amr id="written_ti05.19" order="19" />
    <amr id="written_ti05.20" order="20" />
    <amr id="written_ti05.21" order="21" />
    <amr id="written_ti05.22" order="22" />
    <amr id="written_ti05.23" order="23" />
    <amr id="written_ti05.24" order="24" />
    <amr id="written_ti05.25" order="25" />
    <amr id="written_ti05.26" order="26" />
    <amr id="written_ti05.27" order="27" />
    <amr id="written_ti05.28" order="28" />
    <amr id="written_ti05.29" order="29" />
    <amr id="written_ti05.30" order="30" />
    <amr id="written_ti05.31" order="31" />
    <amr id="written_ti05.32" order="32" />
    <amr id="written_ti05.33" order="33" />
    <amr id="written_ti05.34" order="34" />
    <amr id="written_ti05.35" order="35" />
    <amr id="written_ti05.36" order="36" />
    <amr id="written_ti05.37" order="37" />
    <amr id="written_ti05.38" order="38" />
    <amr id="written_ti05.39" order="39" />
    <amr id="written_ti05.40" order="40" />
    <amr id="written_ti05.41" order="41" />
    <amr id="written_ti05.42" order="42" />
    <amr id="written_ti05.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti05.1" variable="p" concept="person" />
        <mention id="written_ti05.3" variable="y" concept="you" />
        <implicitrole id="written_ti05.3" parentvariable="w2" parentconcept="wish-01" argument="ARG0" />
        <mention id="written_ti05.4" variable="t" concept="tailor" />
        <mention id="written_ti05.9" variable="p" concept="person" />
        <mention id="written_ti05.10" variable="h" concept="he" />
        <mention id="written_ti05.28" variable="t" concept="tailor" />
        <mention id="written_ti05.29" variable="i" concept="i" />
        <mention id="written_ti05.30" variable="y" concept="you" />
        <mention id="written_ti05.30" variable="m" concept="master" />
        <mention id="written_ti05.31" variable="i" concept="i" />
        <mention id="written_ti05.32" variable="y" concept="you" />
        <mention id="written_ti05.33" variable="i" concept="i" />
        <mention id="written_ti05.40" variable="p" concept="person" />
        <mention id="written_ti05.41" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti05.1" variable="j" concept="jinn" />
        <mention id="written_ti05.2" variable="i" concept="it" />
        <mention id="written_ti05.3" variable="i" concept="it" />
        <implicitrole id="written_ti05.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ti05.5" variable="s" concept="spirit" />
        <mention id="written_ti05.10" variable="g" concept="guest" />
        <mention id="written_ti05.12" variable="a3" concept="apparition" />
        <mention id="written_ti05.13" variable="i" concept="it" />
        <mention id="written_ti05.14" variable="i" concept="it" />
        <mention id="written_ti05.19" variable="j" concept="jinn" />
        <implicitrole id="written_ti05.19" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_ti05.21" variable="l" concept="lodger" />
        <mention id="written_ti05.22" variable="i" concept="it" />
        <mention id="written_ti05.23" variable="i" concept="it" />
        <implicitrole id="written_ti05.23" parentvariable="c" parentconcept="cheat-01" argument="ARG1" />
        <mention id="written_ti05.29" variable="y" concept="you" />
        <mention id="written_ti05.33" variable="y" concept="you" />
        <mention id="written_ti05.36" variable="j" concept="jinn" />
        <mention id="written_ti05.37" variable="i" concept="it" />
        <mention id="written_ti05.38" variable="i" concept="it" />
        <mention id="written_ti05.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti05.2" variable="s" concept="shop" />
        <mention id="written_ti05.22" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti05.3" variable="t" concept="turn-out-11" />
        <mention id="written_ti05.4" variable="t3" concept="that" />
        <mention id="written_ti05.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti05.4" variable="a" concept="ask-01" />
        <implicitrole id="written_ti05.5" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti05.6" variable="e" concept="ethnic-group" />
        <mention id="written_ti05.7" variable="t" concept="they" />
        <mention id="written_ti05.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti05.7" variable="s" concept="shut-up-06" />
        <implicitrole id="written_ti05.7" parentvariable="m2" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti05.10" variable="p" concept="person" />
        <mention id="written_ti05.11" variable="p" concept="person" />
        <mention id="written_ti05.12" variable="s" concept="she" />
        <mention id="written_ti05.14" variable="s" concept="she" />
        <mention id="written_ti05.23" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti05.12" variable="m" concept="meal" />
        <mention id="written_ti05.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti05.15" variable="c" concept="couple" />
        <implicitrole id="written_ti05.16" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_ti05.17" variable="t" concept="they" />
        <mention id="written_ti05.18" variable="t" concept="they" />
        <mention id="written_ti05.19" variable="t" concept="they" />
        <implicitrole id="written_ti05.26" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti05.16" variable="g" concept="gold" />
        <implicitrole id="written_ti05.16" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti05.19" variable="r" concept="room" />
        <mention id="written_ti05.28" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti05.19" variable="s2" concept="stable" />
        <mention id="written_ti05.28" variable="s" concept="stable" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti05.22" variable="b" concept="buttonhole" />
        <mention id="written_ti05.43" variable="b" concept="buttonhole" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti05.23" variable="p2" concept="person" />
        <mention id="written_ti05.23" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ti05.26" variable="p" concept="person" />
        <mention id="written_ti05.27" variable="s" concept="she" />
        <mention id="written_ti05.32" variable="s" concept="she" />
        <mention id="written_ti05.41" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ti05.29" variable="t" concept="thing" />
        <mention id="written_ti05.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ti05.29" variable="s" concept="say-01" />
        <implicitrole id="written_ti05.31" parentvariable="o" parentconcept="obligate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ti05.33" variable="t" concept="tell-01" />
        <mention id="written_ti05.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ti05.37" variable="s" concept="sentence" />
        <mention id="written_ti05.38" variable="t2" concept="thing" />
        <mention id="written_ti05.40" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ti05.38" variable="p" concept="page" />
        <mention id="written_ti05.38" variable="t4" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
