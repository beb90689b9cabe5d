<document>
  <sentences docid="written_sg10">
    <amr id="written_sg10.1" order="1" />
    <amr id="written_sg10.2" order="2" />
    <amr id="written_sg10.3" order="3" />
    <amr id="written_sg10.4" order="4" />
    <amr id="written_sg10.5" order="5" />
    <amr id="written_sg10.6" order="6" />
    <amr id="written_sg10.7" order="7" />
    <amr id="written_sg10.8" order="8" />
    <amr id="written_sg10.9" order="9" />
    <amr id="written_sg10.10" order="10" />
    <amr id="written_sg10.11" order="11" />
    <amr id="written_sg10.12" order="12" />
    <amr id="written_sg10.13" order="13" />
    <amr id="written_sg10.14" order="14" />
    <amr id="written_sg10.15" order="15" />
    <amr id="written_sg10.16" order="16" />
    <amr id="written_sg10.17" order="17" />
    <amr id="written_sg10.18" order="18" />
    <amr id="written_sg10.19" order="19" />
    <amr id="written_sg10.20" order="20" />
    <amr id="written_sg10.21" order="21" />
    <amr id="written_sg10.22" order="22" />
    <amr id="written_sg10.23" order="23" />
    <amr id="written_sg10.24" order="24" />
    <amr id="written_sg10.25" order="25" />
    <amr id="written_sg10.26" order="26" />
    <amr id="written_sg10.27" order="27" />
    <amr id="written_sg10.28" order="28" />
    <amr id="written_sg10.29" order="29" />
    <amr id="written_sg10.30" order="30" />
    <amr id="written_sg10.31" order="31" />
    <amr id="written_sg10.32" order="32" />
    <amr id="written_sg10.33" order="33" />
    <amr id="written_sg10.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg10.1" variable="i" concept="i" />
        <mention id="written_sg10.2" variable="i" concept="i" />
        <mention id="written_sg10.3" variable="y" concept="you" />
        <implicitrole id="written_sg10.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg10.4" variable="y" concept="you" />
        <mention id="written_sg10.6" variable="y" concept="you" />
        <mention id="written_sg10.8" variable="i" concept="i" />
        <mention id="written_sg10.11" variable="i" concept="i" />
        <mention id="written_sg10.17" variable="i" concept="i" />
        <mention id="written_sg10.19" variable="i" concept="i" />
        <mention id="written_sg10.20" variable="i" concept="i" />
        <mention id="written_sg10.23" variable="i" concept="i" />
        <mention id="written_sg10.24" variable="i" concept="i" />
        <mention id="written_sg10.25" variable="i" concept="i" />
        <implicitrole id="written_sg10.26" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <mention id="written_sg10.27" variable="y" concept="you" />
        <mention id="written_sg10.28" variable="i" concept="i" />
        <mention id="written_sg10.31" variable="i" concept="i" />
        <mention id="written_sg10.32" variable="i" concept="i" />
        <mention id="written_sg10.33" variable="i3" concept="i" />
        <mention id="written_sg10.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg10.1" variable="s2" concept="sea" />
        <mention id="written_sg10.3" variable="i" concept="it" />
        <mention id="written_sg10.5" variable="i" concept="it" />
        <mention id="written_sg10.8" variable="i2" concept="it" />
        <implicitrole id="written_sg10.9" parentvariable="s" parentconcept="say-01" argument="ARG3" />
        <mention id="written_sg10.29" variable="i" concept="it" />
        <mention id="written_sg10.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg10.1" variable="p" concept="person" />
        <mention id="written_sg10.2" variable="h" concept="he" />
        <mention id="written_sg10.3" variable="h" concept="he" />
        <mention id="written_sg10.6" variable="i" concept="i" />
        <mention id="written_sg10.7" variable="h" concept="he" />
        <mention id="written_sg10.8" variable="h" concept="he" />
        <mention id="written_sg10.9" variable="i" concept="i" />
        <mention id="written_sg10.10" variable="i" concept="i" />
        <implicitrole id="written_sg10.10" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_sg10.16" variable="p" concept="person" />
        <mention id="written_sg10.17" variable="h" concept="he" />
        <mention id="written_sg10.20" variable="h" concept="he" />
        <mention id="written_sg10.21" variable="h" concept="he" />
        <mention id="written_sg10.24" variable="p" concept="person" />
        <mention id="written_sg10.26" variable="h" concept="he" />
        <mention id="written_sg10.27" variable="i" concept="i" />
        <mention id="written_sg10.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg10.2" variable="w" concept="we" />
        <mention id="written_sg10.18" variable="w2" concept="we" />
        <mention id="written_sg10.30" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg10.5" variable="c" concept="come-01" />
        <mention id="written_sg10.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg10.11" variable="p" concept="person" />
        <implicitrole id="written_sg10.11" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <mention id="written_sg10.12" variable="t3" concept="they" />
        <mention id="written_sg10.13" variable="t" concept="they" />
        <mention id="written_sg10.14" variable="t" concept="they" />
        <mention id="written_sg10.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg10.14" variable="w" concept="wonder" />
        <implicitrole id="written_sg10.14" parentvariable="s" parentconcept="show-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg10.31" variable="b" concept="button" />
        <mention id="written_sg10.34" variable="b2" concept="button" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg10.32" variable="g" concept="gulf" />
        <mention id="written_sg10.33" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
