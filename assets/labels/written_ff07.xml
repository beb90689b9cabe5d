<document>
  <sentences docid="written_ff07">
    <amr id="written_ff07.1" order="1" />
    <amr id="written_ff07.2" order="2" />
    <amr id="written_ff07.3" order="3" />
    <amr id="written_ff07.4" order="4" />
    <amr id="written_ff07.5" order="5" />
    <amr id="written_ff07.6" order="6" />
    <amr id="written_ff07.7" order="7" />
    <amr id="written_ff07.8" order="8" />
    <amr id="written_ff07.9" order="9" />
    <amr id="written_ff07.10" order="10" />
    <amr id="written_ff07.11" order="11" />
    <amr id="written_ff07.12" order="12" />
    <amr id="written_ff07.13" order="13" />
    <amr id="written_ff07.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff07.1" variable="i" concept="i" />
        <mention id="written_ff07.2" variable="i" concept="i" />
        <mention id="written_ff07.3" variable="i" concept="i" />
        <mention id="written_ff07.5" variable="i" concept="i" />
        <mention id="written_ff07.8" variable="y" concept="you" />
        <mention id="written_ff07.13" variable="i" concept="i" />
        <mention id="written_ff07.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_ff07.1" parentvariable="a2" parentconcept="assess-01" argument="ARG0" />
        <mention id="written_ff07.3" variable="n" concept="nurse" />
        <mention id="written_ff07.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff07.3" variable="r" concept="report" />
        <mention id="written_ff07.13" variable="r" concept="report" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff07.5" variable="s" concept="stop-01" />
        <implicitrole id="written_ff07.6" parentvariable="s" parentconcept="same-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff07.10" variable="i" concept="i" />
        <mention id="written_ff07.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff07.10" variable="b" concept="blike" />
        <mention id="written_ff07.11" variable="h" concept="he" />
        <mention id="written_ff07.12" variable="b" concept="blike" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
