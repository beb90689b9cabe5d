<document>
  <sentences docid="written_fj26">
    <amr id="written_fj26.1" order="1" />
    <amr id="written_fj26.2" order="2" />
    <amr id="written_fj26.3" order="3" />
    <amr id="written_fj26.4" order="4" />
    <amr id="written_fj26.5" order="5" />
    <amr id="written_fj26.6" order="6" />
    <amr id="written_fj26.7" order="7" />
    <amr id="written_fj26.8" order="8" />
    <amr id="written_fj26.9" order="9" />
    <amr id="written_fj26.10" order="10" />
    <amr id="written_fj26.11" order="11" />
    <amr id="written_fj26.12" order="12" />
    <amr id="written_fj26.13" order="13" />
    <amr id="written_fj26.14" order="14" />
    <amr id="written_fj26.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj26.1" variable="t" concept="tax-01" />
        <mention id="written_fj26.2" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj26.1" variable="p" concept="postcard" />
        <mention id="written_fj26.9" variable="p" concept="postcard" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj26.2" variable="i" concept="i" />
        <mention id="written_fj26.3" variable="y" concept="you" />
        <implicitrole id="written_fj26.5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fj26.7" variable="y" concept="you" />
        <mention id="written_fj26.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj26.7" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_fj26.7" parentvariable="d" parentconcept="double-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj26.13" variable="s" concept="send-01" />
        <mention id="written_fj26.14" variable="t2" concept="that" />
        <mention id="written_fj26.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj26.13" variable="i" concept="i" />
        <implicitrole id="written_fj26.13" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
