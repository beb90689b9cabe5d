<document>
  <sentences docid="written_th03">
    <amr id="written_th03.1" order="1" />
    <amr id="written_th03.2" order="2" />
    <amr id="written_th03.3" order="3" />
    <amr id="written_th03.4" order="4" />
    <amr id="written_th03.5" order="5" />
    <amr id="written_th03.6" order="6" />
    <amr id="written_th03.7" order="7" />
    <amr id="written_th03.8" order="8" />
    <amr id="written_th03.9" order="9" />
    <amr id="written_th03.10" order="10" />
    <amr id="written_th03.11" order="11" />
    <amr id="written_th03.12" order="12" />
    <amr id="written_th03.13" order="13" />
    <amr id="written_th03.14" order="14" />
    <amr id="written_th03.15" order="15" />
    <amr id="written_th03.16" order="16" />
    <amr id="written_th03.17" order="17" />
    <amr id="written_th03.18" order="18" />
    <amr id="written_th03.19" order="19" />
    <amr id="written_th03.20" order="20" />
    <amr id="written_th03.21" order="21" />
    <amr id="written_th03.22" order="22" />
    <amr id="written_th03.23" order="23" />
    <amr id="written_th03.24" order="24" />
    <amr id="written_th03.25" order="25" />
    <amr id="written_th03.26" order="26" />
    <amr id="written_th03.27" order="27" />
    <amr id="written_th03.28" order="28" />
    <amr id="written_th03.29" order="29" />
    <amr id="written_th03.30" order="30" />
    <amr id="written_th03.31" order="31" />
    <amr id="written_th03.32" order="32" />
    <amr id="written_th03.33" order="33" />
    <amr id="written_th03.34" order="34" />
    <amr id="written_th03.35" order="35" />
    <amr id="written_th03.36" order="36" />
    <amr id="written_th03.37" order="37" />
    <amr id="written_th03.38" order="38" />
    <amr id="written_th03.39" order="39" />
    <amr id="written_th03.40" order="40" />
    <amr id="written_th03.41" order="41" />
    <amr id="written_th03.42" order="42" />
    <amr id="written_th03.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th03.1" variable="i" concept="i" />
        <mention id="written_th03.8" variable="i" concept="i" />
        <implicitrole id="written_th03.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_th03.14" variable="i" concept="i" />
        <mention id="written_th03.16" variable="i2" concept="i" />
        <mention id="written_th03.21" variable="i" concept="i" />
        <implicitrole id="written_th03.26" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_th03.30" variable="i" concept="i" />
        <mention id="written_th03.38" variable="i" concept="i" />
        <mention id="written_th03.39" variable="i" concept="i" />
        <mention id="written_th03.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th03.1" variable="p" concept="person" />
        <mention id="written_th03.3" variable="h" concept="he" />
        <mention id="written_th03.10" variable="p" concept="person" />
        <implicitrole id="written_th03.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_th03.14" variable="h" concept="he" />
        <mention id="written_th03.15" variable="h" concept="he" />
        <mention id="written_th03.16" variable="h" concept="he" />
        <mention id="written_th03.19" variable="h" concept="he" />
        <mention id="written_th03.20" variable="h" concept="he" />
        <mention id="written_th03.21" variable="h2" concept="he" />
        <implicitrole id="written_th03.21" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <mention id="written_th03.22" variable="h" concept="he" />
        <mention id="written_th03.26" variable="p" concept="person" />
        <mention id="written_th03.30" variable="h2" concept="he" />
        <mention id="written_th03.31" variable="h" concept="he" />
        <mention id="written_th03.35" variable="h" concept="he" />
        <implicitrole id="written_th03.35" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_th03.37" variable="h3" concept="he" />
        <mention id="written_th03.38" variable="h" concept="he" />
        <mention id="written_th03.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th03.1" variable="f" concept="ferry" />
        <mention id="written_th03.2" variable="i" concept="it" />
        <mention id="written_th03.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th03.2" variable="w" concept="wire" />
        <mention id="written_th03.43" variable="w" concept="wire" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th03.2" variable="r3" concept="river" />
        <mention id="written_th03.9" variable="w" concept="water" />
        <mention id="written_th03.18" variable="s2" concept="stream" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th03.3" variable="p" concept="possible-01" />
        <mention id="written_th03.4" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th03.4" variable="f" concept="ferryman" />
        <mention id="written_th03.5" variable="t" concept="they" />
        <mention id="written_th03.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th03.7" variable="f" concept="fare" />
        <mention id="written_th03.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th03.9" variable="s" concept="stranger" />
        <mention id="written_th03.10" variable="t2" concept="they" />
        <mention id="written_th03.11" variable="g" concept="gentleman" />
        <mention id="written_th03.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th03.11" variable="m" concept="measure-01" />
        <mention id="written_th03.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th03.12" variable="b" concept="bridge" />
        <mention id="written_th03.13" variable="b" concept="bridge" />
        <implicitrole id="written_th03.14" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_th03.16" variable="i" concept="it" />
        <mention id="written_th03.23" variable="t" concept="thing" />
        <mention id="written_th03.31" variable="b" concept="bridge" />
        <mention id="written_th03.32" variable="i2" concept="it" />
        <mention id="written_th03.33" variable="i" concept="it" />
        <mention id="written_th03.42" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th03.15" variable="w" concept="we" />
        <mention id="written_th03.25" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th03.16" variable="p2" concept="person" />
        <mention id="written_th03.17" variable="s2" concept="she" />
        <mention id="written_th03.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th03.16" variable="p" concept="possible-01" />
        <mention id="written_th03.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th03.19" variable="w" concept="work" />
        <implicitrole id="written_th03.20" parentvariable="m" parentconcept="mention-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th03.23" variable="o" concept="open-01" />
        <mention id="written_th03.25" variable="c" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th03.25" variable="t" concept="ticket" />
        <mention id="written_th03.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th03.26" variable="l2" concept="landing" />
        <mention id="written_th03.27" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_th03.28" variable="s" concept="somebody" />
        <mention id="written_th03.29" variable="i" concept="it" />
        <mention id="written_th03.29" variable="p" concept="person" />
        <mention id="written_th03.30" variable="s" concept="she" />
        <mention id="written_th03.31" variable="y" concept="you" />
        <mention id="written_th03.32" variable="i" concept="i" />
        <mention id="written_th03.35" variable="s" concept="she" />
        <implicitrole id="written_th03.35" parentvariable="c2" parentconcept="charge-01" argument="ARG2" />
        <mention id="written_th03.36" variable="s" concept="she" />
        <mention id="written_th03.37" variable="s" concept="she" />
        <mention id="written_th03.40" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_th03.29" variable="g" concept="goose" />
        <mention id="written_th03.34" variable="g" concept="goose" />
        <mention id="written_th03.35" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_th03.36" variable="c" concept="come-01" />
        <mention id="written_th03.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_th03.39" variable="t" concept="truth" />
        <mention id="written_th03.40" variable="g" concept="give-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_th03.40" variable="f" concept="fare" />
        <mention id="written_th03.41" variable="c" concept="coin" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_th03.42" variable="s" concept="side" />
        <mention id="written_th03.43" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
