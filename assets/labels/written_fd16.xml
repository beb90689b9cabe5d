<document>
  <sentences docid="written_fd16">
    <amr id="written_fd16.1" order="1" />
    <amr id="written_fd16.2" order="2" />
    <amr id="written_fd16.3" order="3" />
    <amr id="written_fd16.4" order="4" />
    <amr id="written_fd16.5" order="5" />
    <amr id="written_fd16.6" order="6" />
    <amr id="written_fd16.7" order="7" />
    <amr id="written_fd16.8" order="8" />
    <amr id="written_fd16.9" order="9" />
    <amr id="written_fd16.10" order="10" />
    <amr id="written_fd16.11" order="11" />
    <amr id="written_fd16.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd16.1" variable="p" concept="pope" />
        <mention id="written_fd16.2" variable="h" concept="he" />
        <mention id="written_fd16.3" variable="h" concept="he" />
        <mention id="written_fd16.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd16.6" variable="i" concept="i" />
        <mention id="written_fd16.7" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd16.6" variable="p" concept="person" />
        <implicitrole id="written_fd16.6" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd16.7" variable="b" concept="boy" />
        <mention id="written_fd16.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd16.9" variable="t2" concept="they" />
        <mention id="written_fd16.10" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd16.9" variable="i" concept="i" />
        <mention id="written_fd16.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd16.11" variable="p" concept="person" />
        <mention id="written_fd16.12" variable="h" concept="he" />
        <implicitrole id="written_fd16.12" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd16.11" variable="i" concept="i" />
        <mention id="written_fd16.12" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
