<document>
  <sentences docid="written_sc06">
    <amr id="written_sc06.1" order="1" />
    <amr id="written_sc06.2" order="2" />
    <amr id="written_sc06.3" order="3" />
    <amr id="written_sc06.4" order="4" />
    <amr id="written_sc06.5" order="5" />
    <amr id="written_sc06.6" order="6" />
    <amr id="written_sc06.7" order="7" />
    <amr id="written_sc06.8" order="8" />
    <amr id="written_sc06.9" order="9" />
    <amr id="written_sc06.10" order="10" />
    <amr id="written_sc06.11" order="11" />
    <amr id="written_sc06.12" order="12" />
    <amr id="written_sc06.13" order="13" />
    <amr id="written_sc06.14" order="14" />
    <amr id="written_sc06.15" order="15" />
    <amr id="written_sc06.16" order="16" />
    <amr id="written_sc06.17" order="17" />
    <amr id="written_sc06.18" order="18" />
    <amr id="written_sc06.19" order="19" />
    <amr id="written_sc06.20" order="20" />
    <amr id="written_sc06.21" order="21" />
    <amr id="written_sc06.22" order="22" />
    <amr id="written_sc06.23" order="23" />
    <amr id="written_sc06.24" order="24" />
    <amr id="written_sc06.25" order="25" />
    <amr id="written_sc06.26" order="26" />
    <amr id="written_sc06.27" order="27" />
    <amr id="written_sc06.28" order="28" />
    <amr id="written_sc06.29" order="29" />
    <amr id="written_sc06.30" order="30" />
    <amr id="written_sc06.31" order="31" />
    <amr id="written_sc06.32" order="32" />
    <amr id="written_sc06.33" order="33" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc06.2" variable="p" concept="person" />
        <mention id="written_sc06.3" variable="p2" concept="person" />
        <implicitrole id="written_sc06.3" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_sc06.4" variable="p" concept="person" />
        <mention id="written_sc06.5" variable="i" concept="i" />
        <mention id="written_sc06.21" variable="p" concept="person" />
        <mention id="written_sc06.23" variable="h2" concept="he" />
        <mention id="written_sc06.24" variable="h" concept="he" />
        <mention id="written_sc06.25" variable="h" concept="he" />
        <mention id="written_sc06.26" variable="y" concept="you" />
        <mention id="written_sc06.28" variable="h" concept="he" />
        <mention id="written_sc06.29" variable="h" concept="he" />
        <mention id="written_sc06.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc06.2" variable="p3" concept="person" />
        <mention id="written_sc06.3" variable="o" concept="one" />
        <mention id="written_sc06.5" variable="y" concept="you" />
        <mention id="written_sc06.6" variable="p" concept="person" />
        <mention id="written_sc06.7" variable="h" concept="he" />
        <mention id="written_sc06.8" variable="y" concept="you" />
        <mention id="written_sc06.9" variable="h" concept="he" />
        <mention id="written_sc06.11" variable="y" concept="you" />
        <implicitrole id="written_sc06.12" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sc06.14" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sc06.15" variable="h2" concept="he" />
        <implicitrole id="written_sc06.15" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
        <mention id="written_sc06.16" variable="h" concept="he" />
        <mention id="written_sc06.18" variable="h2" concept="he" />
        <mention id="written_sc06.22" variable="y" concept="you" />
        <mention id="written_sc06.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc06.5" variable="b" concept="by" />
        <mention id="written_sc06.6" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc06.6" variable="h" concept="home" />
        <mention id="written_sc06.16" variable="h2" concept="hut" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc06.7" variable="w" concept="woman" />
        <mention id="written_sc06.8" variable="s2" concept="she" />
        <mention id="written_sc06.9" variable="s" concept="she" />
        <mention id="written_sc06.10" variable="s" concept="she" />
        <mention id="written_sc06.11" variable="i" concept="i" />
        <mention id="written_sc06.12" variable="p" concept="person" />
        <mention id="written_sc06.14" variable="p" concept="person" />
        <mention id="written_sc06.15" variable="s" concept="she" />
        <mention id="written_sc06.16" variable="s2" concept="she" />
        <mention id="written_sc06.17" variable="s" concept="she" />
        <mention id="written_sc06.18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc06.7" variable="p" concept="pass" />
        <mention id="written_sc06.24" variable="p" concept="pass" />
        <mention id="written_sc06.24" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc06.14" variable="n" concept="no" />
        <mention id="written_sc06.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc06.18" variable="s2" concept="sack" />
        <mention id="written_sc06.19" variable="i" concept="it" />
        <mention id="written_sc06.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc06.19" variable="s" concept="stay-01" />
        <mention id="written_sc06.20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc06.24" variable="w" concept="woman" />
        <mention id="written_sc06.25" variable="s2" concept="she" />
        <mention id="written_sc06.26" variable="s" concept="she" />
        <mention id="written_sc06.27" variable="i" concept="i" />
        <mention id="written_sc06.28" variable="y" concept="you" />
        <mention id="written_sc06.29" variable="s" concept="she" />
        <implicitrole id="written_sc06.30" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="written_sc06.31" variable="s" concept="she" />
        <mention id="written_sc06.32" variable="s" concept="she" />
        <mention id="written_sc06.33" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc06.27" variable="p" concept="person" />
        <mention id="written_sc06.33" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
