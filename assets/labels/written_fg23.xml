<document>
  <sentences docid="written_fg23">
    <amr id="written_fg23.1" order="1" />
    <amr id="written_fg23.2" order="2" />
    <amr id="written_fg23.3" order="3" />
    <amr id="written_fg23.4" order="4" />
    <amr id="written_fg23.5" order="5" />
    <amr id="written_fg23.6" order="6" />
    <amr id="written_fg23.7" order="7" />
    <amr id="written_fg23.8" order="8" />
    <amr id="written_fg23.9" order="9" />
    <amr id="written_fg23.10" order="10" />
    <amr id="written_fg23.11" order="11" />
    <amr id="written_fg23.12" order="12" />
    <amr id="written_fg23.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg23.1" variable="m" concept="medicine" />
        <mention id="written_fg23.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg23.1" variable="s" concept="science" />
        <mention id="written_fg23.2" variable="q2" concept="question-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg23.2" variable="a" concept="and" />
        <mention id="written_fg23.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg23.2" variable="q" concept="quarrel-01" />
        <mention id="written_fg23.11" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg23.2" variable="i" concept="i" />
        <mention id="written_fg23.3" variable="i2" concept="i" />
        <mention id="written_fg23.4" variable="i" concept="i" />
        <mention id="written_fg23.6" variable="i" concept="i" />
        <mention id="written_fg23.8" variable="i" concept="i" />
        <mention id="written_fg23.9" variable="i" concept="i" />
        <mention id="written_fg23.12" variable="y" concept="you" />
        <mention id="written_fg23.13" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg23.2" variable="p2" concept="person" />
        <mention id="written_fg23.3" variable="h" concept="he" />
        <mention id="written_fg23.5" variable="h" concept="he" />
        <mention id="written_fg23.7" variable="h" concept="he" />
        <mention id="written_fg23.8" variable="h" concept="he" />
        <mention id="written_fg23.9" variable="h" concept="he" />
        <mention id="written_fg23.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg23.4" variable="t" concept="try-02" />
        <mention id="written_fg23.5" variable="t" concept="try-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg23.8" variable="p" concept="pneumonia" />
        <implicitrole id="written_fg23.10" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg23.10" variable="r" concept="recover-01" />
        <mention id="written_fg23.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg23.12" variable="d" concept="drug" />
        <mention id="written_fg23.13" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
