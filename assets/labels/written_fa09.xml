<document>
  <sentences docid="written_fa09">
    <amr id="written_fa09.1" order="1" />
    <amr id="written_fa09.2" order="2" />
    <amr id="written_fa09.3" order="3" />
    <amr id="written_fa09.4" order="4" />
    <amr id="written_fa09.5" order="5" />
    <amr id="written_fa09.6" order="6" />
    <amr id="written_fa09.7" order="7" />
    <amr id="written_fa09.8" order="8" />
    <amr id="written_fa09.9" order="9" />
    <amr id="written_fa09.10" order="10" />
    <amr id="written_fa09.11" order="11" />
    <amr id="written_fa09.12" order="12" />
    <amr id="written_fa09.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa09.1" variable="i" concept="i" />
        <implicitrole id="written_fa09.1" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_fa09.5" variable="y" concept="you" />
        <mention id="written_fa09.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa09.2" variable="t" concept="thing" />
        <mention id="written_fa09.3" variable="i" concept="it" />
        <mention id="written_fa09.13" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa09.3" variable="t" concept="thing" />
        <mention id="written_fa09.11" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa09.3" variable="e" concept="extend-01" />
        <mention id="written_fa09.4" variable="l" concept="line" />
        <mention id="written_fa09.6" variable="t2" concept="train" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa09.6" variable="h" concept="headquarters" />
        <mention id="written_fa09.7" variable="b" concept="building" />
        <mention id="written_fa09.8" variable="i" concept="it" />
        <mention id="written_fa09.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa09.9" variable="w" concept="woman" />
        <mention id="written_fa09.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa09.9" variable="d" concept="director" />
        <implicitrole id="written_fa09.9" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
