<document>
  <sentences docid="written_fa23">
    <amr id="written_fa23.1" order="1" />
    <amr id="written_fa23.2" order="2" />
    <amr id="written_fa23.3" order="3" />
    <amr id="written_fa23.4" order="4" />
    <amr id="written_fa23.5" order="5" />
    <amr id="written_fa23.6" order="6" />
    <amr id="written_fa23.7" order="7" />
    <amr id="written_fa23.8" order="8" />
    <amr id="written_fa23.9" order="9" />
    <amr id="written_fa23.10" order="10" />
    <amr id="written_fa23.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa23.1" variable="i" concept="i" />
        <mention id="written_fa23.3" variable="i" concept="i" />
        <mention id="written_fa23.5" variable="y" concept="you" />
        <mention id="written_fa23.8" variable="i" concept="i" />
        <implicitrole id="written_fa23.8" parentvariable="y" parentconcept="yell-01" argument="ARG0" />
        <mention id="written_fa23.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa23.1" variable="r" concept="rally-01" />
        <mention id="written_fa23.1" variable="p3" concept="protest-01" />
        <implicitrole id="written_fa23.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa23.1" variable="p2" concept="person" />
        <mention id="written_fa23.10" variable="p" concept="person" />
        <mention id="written_fa23.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa23.1" variable="w" concept="we" />
        <mention id="written_fa23.4" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa23.3" variable="m" concept="moron" />
        <mention id="written_fa23.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa23.7" variable="y" concept="you" />
        <mention id="written_fa23.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fa23.7" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_fa23.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa23.10" variable="p2" concept="program" />
        <mention id="written_fa23.11" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
