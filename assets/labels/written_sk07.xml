<document>
  <sentences docid="written_sk07">
    <amr id="written_sk07.1" order="1" />
    <amr id="written_sk07.2" order="2" />
    <amr id="written_sk07.3" order="3" />
    <amr id="written_sk07.4" order="4" />
    <amr id="written_sk07.5" order="5" />
    <amr id="written_sk07.6" order="6" />
    <amr id="written_sk07.7" order="7" />
    <amr id="written_sk07.8" order="8" />
    <amr id="written_sk07.9" order="9" />
    <amr id="written_sk07.10" order="10" />
    <amr id="written_sk07.11" order="11" />
    <amr id="written_sk07.12" order="12" />
    <amr id="written_sk07.13" order="13" />
    <amr id="written_sk07.14" order="14" />
    <amr id="written_sk07.15" order="15" />
    <amr id="written_sk07.16" order="16" />
    <amr id="written_sk07.17" order="17" />
    <amr id="written_sk07.18" order="18" />
    <amr id="written_sk07.19" order="19" />
    <amr id="written_sk07.20" order="20" />
    <amr id="written_sk07.21" order="21" />
    <amr id="written_sk07.22" order="22" />
    <amr id="written_sk07.23" order="23" />
    <amr id="written_sk07.24" order="24" />
    <amr id="written_sk07.25" order="25" />
    <amr id="written_sk07.26" order="26" />
    <amr id="written_sk07.27" order="27" />
    <amr id="written_sk07.28" order="28" />
    <amr id="written_sk07.29" order="29" />
    <amr id="written_sk07.30" order="30" />
    <amr id="written_sk07.31" order="31" />
    <amr id="written_sk07.32" order="32" />
    <amr id="written_sk07.33" order="33" />
    <amr id="written_sk07.34" order="34" />
    <amr id="written_sk07.35" order="35" />
    <amr id="written_sk07.36" order="36" />
    <amr id="written_sk07.37" order="37" />
    <amr id="written_sk07.38" order="38" />
    <amr id="written_sk07.39" order="39" />
    <amr id="written_sk07.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk07.1" variable="i" concept="i" />
        <mention id="written_sk07.2" variable="i" concept="i" />
        <mention id="written_sk07.3" variable="i" concept="i" />
        <implicitrole id="written_sk07.3" parentvariable="i3" parentconcept="insult-01" argument="ARG1" />
        <mention id="written_sk07.5" variable="s2" concept="sir" />
        <mention id="written_sk07.6" variable="i" concept="i" />
        <mention id="written_sk07.12" variable="i" concept="i" />
        <mention id="written_sk07.14" variable="i" concept="i" />
        <mention id="written_sk07.17" variable="i" concept="i" />
        <mention id="written_sk07.18" variable="y" concept="you" />
        <mention id="written_sk07.19" variable="y" concept="you" />
        <mention id="written_sk07.20" variable="y" concept="you" />
        <mention id="written_sk07.21" variable="y" concept="you" />
        <mention id="written_sk07.22" variable="i" concept="i" />
        <mention id="written_sk07.23" variable="i" concept="i" />
        <mention id="written_sk07.24" variable="i" concept="i" />
        <mention id="written_sk07.25" variable="i" concept="i" />
        <mention id="written_sk07.26" variable="i" concept="i" />
        <mention id="written_sk07.28" variable="s3" concept="sir" />
        <mention id="written_sk07.30" variable="i2" concept="i" />
        <mention id="written_sk07.31" variable="i" concept="i" />
        <mention id="written_sk07.32" variable="i" concept="i" />
        <mention id="written_sk07.33" variable="i" concept="i" />
        <mention id="written_sk07.34" variable="i" concept="i" />
        <mention id="written_sk07.35" variable="i" concept="i" />
        <mention id="written_sk07.36" variable="i" concept="i" />
        <implicitrole id="written_sk07.36" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="written_sk07.36" parentvariable="d" parentconcept="deceive-01" argument="ARG0" />
        <mention id="written_sk07.38" variable="i" concept="i" />
        <mention id="written_sk07.39" variable="i" concept="i" />
        <mention id="written_sk07.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk07.1" variable="s2" concept="school" />
        <implicitrole id="written_sk07.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk07.1" variable="p" concept="pupil" />
        <mention id="written_sk07.3" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk07.2" variable="e" concept="eel" />
        <mention id="written_sk07.3" variable="i2" concept="it" />
        <mention id="written_sk07.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk07.6" variable="c" concept="custom" />
        <mention id="written_sk07.6" variable="t" concept="turn-01" />
        <mention id="written_sk07.8" variable="t" concept="turn-01" />
        <mention id="written_sk07.9" variable="i" concept="it" />
        <mention id="written_sk07.10" variable="i2" concept="it" />
        <mention id="written_sk07.11" variable="i" concept="it" />
        <mention id="written_sk07.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk07.7" variable="p2" concept="parish" />
        <mention id="written_sk07.40" variable="p" concept="parish" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk07.7" variable="p3" concept="person" />
        <mention id="written_sk07.9" variable="h" concept="he" />
        <mention id="written_sk07.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk07.8" variable="v" concept="village" />
        <mention id="written_sk07.32" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk07.10" variable="c2" concept="child" />
        <implicitrole id="written_sk07.10" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk07.12" variable="p" concept="person" />
        <mention id="written_sk07.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk07.12" variable="p3" concept="praise-01" />
        <mention id="written_sk07.13" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk07.13" variable="g" concept="give-01" />
        <mention id="written_sk07.14" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk07.15" variable="p" concept="person" />
        <mention id="written_sk07.17" variable="t" concept="they" />
        <mention id="written_sk07.23" variable="a2" concept="and" />
        <implicitrole id="written_sk07.23" parentvariable="d" parentconcept="dine-01" argument="ARG0" />
        <implicitrole id="written_sk07.23" parentvariable="j" parentconcept="join-01" argument="ARG0" />
        <mention id="written_sk07.30" variable="t" concept="they" />
        <implicitrole id="written_sk07.30" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk07.15" variable="h2" concept="hut" />
        <mention id="written_sk07.21" variable="t" concept="there" />
        <implicitrole id="written_sk07.22" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_sk07.38" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk07.16" variable="p2" concept="person" />
        <mention id="written_sk07.18" variable="s3" concept="she" />
        <mention id="written_sk07.19" variable="s" concept="she" />
        <mention id="written_sk07.20" variable="s2" concept="she" />
        <mention id="written_sk07.21" variable="s" concept="she" />
        <mention id="written_sk07.22" variable="s" concept="she" />
        <mention id="written_sk07.23" variable="s2" concept="she" />
        <mention id="written_sk07.23" variable="s4" concept="she" />
        <mention id="written_sk07.27" variable="p" concept="person" />
        <implicitrole id="written_sk07.28" parentvariable="a" parentconcept="allow-01" argument="ARG0" />
        <mention id="written_sk07.32" variable="p" concept="person" />
        <implicitrole id="written_sk07.32" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sk07.35" variable="y" concept="you" />
        <mention id="written_sk07.36" variable="s" concept="she" />
        <mention id="written_sk07.37" variable="s2" concept="she" />
        <mention id="written_sk07.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk07.16" variable="m2" concept="man" />
        <implicitrole id="written_sk07.16" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sk07.16" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sk07.23" variable="b" concept="boy" />
        <mention id="written_sk07.26" variable="c" concept="city" />
        <mention id="written_sk07.27" variable="y" concept="you" />
        <mention id="written_sk07.28" variable="i" concept="i" />
        <mention id="written_sk07.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk07.17" variable="p" concept="pastor" />
        <implicitrole id="written_sk07.17" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sk07.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk07.20" variable="s" concept="stay-01" />
        <implicitrole id="written_sk07.20" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk07.29" variable="b" concept="boat" />
        <mention id="written_sk07.30" variable="b2" concept="boat" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk07.32" variable="c" concept="confess-01" />
        <mention id="written_sk07.39" variable="c" concept="confidence" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sk07.33" variable="p" concept="potato" />
        <implicitrole id="written_sk07.37" parentvariable="b2" parentconcept="bake-01" argument="ARG1" />
        <mention id="written_sk07.38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sk07.34" variable="w" concept="woman" />
        <implicitrole id="written_sk07.34" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
