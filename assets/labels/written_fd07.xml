<document>
  <sentences docid="written_fd07">
    <amr id="written_fd07.1" order="1" />
    <amr id="written_fd07.2" order="2" />
    <amr id="written_fd07.3" order="3" />
    <amr id="written_fd07.4" order="4" />
    <amr id="written_fd07.5" order="5" />
    <amr id="written_fd07.6" order="6" />
    <amr id="written_fd07.7" order="7" />
    <amr id="written_fd07.8" order="8" />
    <amr id="written_fd07.9" order="9" />
    <amr id="written_fd07.10" order="10" />
    <amr id="written_fd07.11" order="11" />
    <amr id="written_fd07.12" order="12" />
    <amr id="written_fd07.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd07.1" variable="i" concept="i" />
        <mention id="written_fd07.2" variable="i" concept="i" />
        <mention id="written_fd07.8" variable="y" concept="you" />
        <mention id="written_fd07.9" variable="i" concept="i" />
        <mention id="written_fd07.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd07.1" variable="p2" concept="person" />
        <mention id="written_fd07.3" variable="s2" concept="she" />
        <mention id="written_fd07.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd07.1" variable="p3" concept="pray-01" />
        <mention id="written_fd07.8" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd07.2" variable="w" concept="we" />
        <mention id="written_fd07.9" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd07.2" variable="n2" concept="note" />
        <mention id="written_fd07.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd07.2" variable="s" concept="superintendent" />
        <mention id="written_fd07.12" variable="h" concept="he" />
        <mention id="written_fd07.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd07.8" variable="s" concept="sue-02" />
        <mention id="written_fd07.9" variable="s" concept="sue-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd07.8" variable="d" concept="district" />
        <implicitrole id="written_fd07.8" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
