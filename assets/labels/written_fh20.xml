<document>
  <sentences docid="written_fh20">
    <amr id="written_fh20.1" order="1" />
    <amr id="written_fh20.2" order="2" />
    <amr id="written_fh20.3" order="3" />
    <amr id="written_fh20.4" order="4" />
    <amr id="written_fh20.5" order="5" />
    <amr id="written_fh20.6" order="6" />
    <amr id="written_fh20.7" order="7" />
    <amr id="written_fh20.8" order="8" />
    <amr id="written_fh20.9" order="9" />
    <amr id="written_fh20.10" order="10" />
    <amr id="written_fh20.11" order="11" />
    <amr id="written_fh20.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh20.1" variable="t" concept="trade-01" />
        <mention id="written_fh20.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh20.1" variable="w" concept="we" />
        <mention id="written_fh20.4" variable="w2" concept="we" />
        <mention id="written_fh20.6" variable="t" concept="they" />
        <implicitrole id="written_fh20.6" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_fh20.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh20.1" variable="p" concept="person" />
        <mention id="written_fh20.4" variable="p" concept="person" />
        <implicitrole id="written_fh20.6" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh20.2" variable="f" concept="future" />
        <mention id="written_fh20.3" variable="f" concept="future" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh20.7" variable="e" concept="elbow" />
        <mention id="written_fh20.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh20.9" variable="i" concept="i" />
        <mention id="written_fh20.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh20.9" variable="p" concept="person" />
        <mention id="written_fh20.10" variable="h" concept="he" />
        <mention id="written_fh20.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh20.10" variable="w" concept="we" />
        <mention id="written_fh20.12" variable="w" concept="we" />
        <mention id="written_fh20.12" variable="w2" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
