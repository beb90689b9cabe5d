<document>
  <sentences docid="written_sd01">
    <amr id="written_sd01.1" order="1" />
    <amr id="written_sd01.2" order="2" />
    <amr id="written_sd01.3" order="3" />
    <amr id="written_sd01.4" order="4" />
    <amr id="written_sd01.5" order="5" />
    <amr id="written_sd01.6" order="6" />
    <amr id="written_sd01.7" order="7" />
    <amr id="written_sd01.8" order="8" />
    <amr id="written_sd01.9" order="9" />
    <amr id="written_sd01.10" order="10" />
    <amr id="written_sd01.11" order="11" />
    <amr id="written_sd01.12" order="12" />
    <amr id="written_sd01.13" order="13" />
    <amr id="written_sd01.14" order="14" />
    <amr id="written_sd01.15" order="15" />
    <amr id="written_sd01.16" order="16" />
    <amr id="written_sd01.17" order="17" />
    <amr id="written_sd01.18" order="18" />
    <amr id="written_sd01.19" order="19" />
    <amr id="written_sd01.20" order="20" />
    <amr id="written_sd01.21" order="21" />
    <amr id="written_sd01.22" order="22" />
    <amr id="written_sd01.23" order="23" />
    <amr id="written_sd01.24" order="24" />
    <amr id="written_sd01.25" order="25" />
    <amr id="written_sd01.26" order="26" />
    <amr id="written_sd01.27" order="27" />
    <amr id="written_sd01.28" order="28" />
    <amr id="written_sd01.29" order="29" />
    <amr id="written_sd01.30" order="30" />
    <amr id="written_sd01.31" order="31" />
    <amr id="written_sd01.32" order="32" />
    <amr id="written_sd01.33" order="33" />
    <amr id="written_sd01.34" order="34" />
    <amr id="written_sd01.35" order="35" />
    <amr id="written_sd01.36" order="36" />
    <amr id="written_sd01.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd01.1" variable="b" concept="body" />
        <mention id="written_sd01.2" variable="h" concept="he" />
        <mention id="written_sd01.5" variable="h" concept="he" />
        <mention id="written_sd01.6" variable="h" concept="he" />
        <mention id="written_sd01.13" variable="h2" concept="he" />
        <implicitrole id="written_sd01.23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sd01.24" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_sd01.25" variable="d2" concept="die-01" />
        <mention id="written_sd01.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd01.1" variable="p" concept="person" />
        <mention id="written_sd01.2" variable="s" concept="she" />
        <mention id="written_sd01.10" variable="i" concept="i" />
        <mention id="written_sd01.11" variable="s" concept="she" />
        <mention id="written_sd01.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd01.1" variable="t2" concept="there" />
        <implicitrole id="written_sd01.4" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sd01.37" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd01.1" variable="d" concept="dog" />
        <mention id="written_sd01.14" variable="i" concept="it" />
        <mention id="written_sd01.17" variable="i" concept="it" />
        <mention id="written_sd01.32" variable="s" concept="spaniel" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_sd01.3" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sd01.8" variable="y" concept="you" />
        <mention id="written_sd01.9" variable="i" concept="i" />
        <mention id="written_sd01.10" variable="y" concept="you" />
        <mention id="written_sd01.11" variable="h" concept="he" />
        <mention id="written_sd01.13" variable="h" concept="he" />
        <mention id="written_sd01.35" variable="p" concept="person" />
        <mention id="written_sd01.36" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd01.3" variable="p" concept="person" />
        <mention id="written_sd01.4" variable="s" concept="she" />
        <mention id="written_sd01.5" variable="s" concept="she" />
        <mention id="written_sd01.15" variable="p" concept="person" />
        <mention id="written_sd01.16" variable="s2" concept="she" />
        <mention id="written_sd01.17" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd01.6" variable="f" concept="fall-01" />
        <mention id="written_sd01.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd01.8" variable="d" concept="do-02" />
        <mention id="written_sd01.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd01.14" variable="s" concept="somebody" />
        <mention id="written_sd01.19" variable="s" concept="someone" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd01.18" variable="f" concept="food" />
        <mention id="written_sd01.19" variable="i" concept="it" />
        <implicitrole id="written_sd01.19" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd01.20" variable="p" concept="person" />
        <mention id="written_sd01.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd01.20" variable="m" concept="murder-01" />
        <mention id="written_sd01.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sd01.23" variable="p" concept="person" />
        <mention id="written_sd01.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sd01.25" variable="p" concept="person" />
        <mention id="written_sd01.33" variable="w" concept="woman" />
        <mention id="written_sd01.34" variable="s" concept="she" />
        <mention id="written_sd01.34" variable="s2" concept="she" />
        <mention id="written_sd01.35" variable="s2" concept="she" />
        <mention id="written_sd01.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sd01.27" variable="h" concept="hedge" />
        <mention id="written_sd01.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sd01.29" variable="w" concept="win-01" />
        <mention id="written_sd01.30" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sd01.31" variable="t" concept="they" />
        <mention id="written_sd01.32" variable="t" concept="they" />
        <mention id="written_sd01.34" variable="o" concept="officer" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sd01.32" variable="w" concept="window" />
        <mention id="written_sd01.33" variable="g2" concept="glass" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sd01.33" variable="s2" concept="saucepan" />
        <mention id="written_sd01.34" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
