<document>
  <sentences docid="written_ff05">
    <amr id="written_ff05.1" order="1" />
    <amr id="written_ff05.2" order="2" />
    <amr id="written_ff05.3" order="3" />
    <amr id="written_ff05.4" order="4" />
    <amr id="written_ff05.5" order="5" />
    <amr id="written_ff05.6" order="6" />
    <amr id="written_ff05.7" order="7" />
    <amr id="written_ff05.8" order="8" />
    <amr id="written_ff05.9" order="9" />
    <amr id="written_ff05.10" order="10" />
    <amr id="written_ff05.11" order="11" />
    <amr id="written_ff05.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff05.1" variable="p" concept="political-organization" />
        <mention id="written_ff05.2" variable="t" concept="they" />
        <mention id="written_ff05.5" variable="t" concept="they" />
        <mention id="written_ff05.6" variable="t" concept="they" />
        <mention id="written_ff05.10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff05.1" variable="f" concept="fee" />
        <mention id="written_ff05.2" variable="t2" concept="thing" />
        <mention id="written_ff05.12" variable="f" concept="fee" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff05.1" variable="t" concept="treble-01" />
        <implicitrole id="written_ff05.6" parentvariable="a3" parentconcept="abstain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff05.2" variable="i" concept="i" />
        <mention id="written_ff05.3" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff05.2" variable="p" concept="promise-01" />
        <mention id="written_ff05.3" variable="p" concept="pledge-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff05.11" variable="k" concept="kid" />
        <mention id="written_ff05.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff05.11" variable="d" concept="debt" />
        <implicitrole id="written_ff05.12" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
