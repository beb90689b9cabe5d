<document>
  <sentences docid="written_fd18">
    <amr id="written_fd18.1" order="1" />
    <amr id="written_fd18.2" order="2" />
    <amr id="written_fd18.3" order="3" />
    <amr id="written_fd18.4" order="4" />
    <amr id="written_fd18.5" order="5" />
    <amr id="written_fd18.6" order="6" />
    <amr id="written_fd18.7" order="7" />
    <amr id="written_fd18.8" order="8" />
    <amr id="written_fd18.9" order="9" />
    <amr id="written_fd18.10" order="10" />
    <amr id="written_fd18.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd18.1" variable="c" concept="country" />
        <implicitrole id="written_fd18.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fd18.7" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd18.1" variable="p2" concept="person" />
        <mention id="written_fd18.2" variable="h" concept="he" />
        <implicitrole id="written_fd18.2" parentvariable="p2" parentconcept="point-03" argument="ARG0" />
        <mention id="written_fd18.3" variable="h" concept="he" />
        <mention id="written_fd18.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd18.1" variable="i" concept="invade-01" />
        <mention id="written_fd18.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fd18.1" parentvariable="w" parentconcept="win-01" argument="ARG2" />
        <mention id="written_fd18.2" variable="w2" concept="war-01" />
        <mention id="written_fd18.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd18.3" variable="c" concept="city" />
        <mention id="written_fd18.4" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd18.7" variable="p" concept="person" />
        <mention id="written_fd18.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd18.9" variable="p" concept="person" />
        <mention id="written_fd18.9" variable="p3" concept="person" />
        <mention id="written_fd18.10" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
