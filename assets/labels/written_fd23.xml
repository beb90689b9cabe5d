<document>
  <sentences docid="written_fd23">
    <amr id="written_fd23.1" order="1" />
    <amr id="written_fd23.2" order="2" />
    <amr id="written_fd23.3" order="3" />
    <amr id="written_fd23.4" order="4" />
    <amr id="written_fd23.5" order="5" />
    <amr id="written_fd23.6" order="6" />
    <amr id="written_fd23.7" order="7" />
    <amr id="written_fd23.8" order="8" />
    <amr id="written_fd23.9" order="9" />
    <amr id="written_fd23.10" order="10" />
    <amr id="written_fd23.11" order="11" />
    <amr id="written_fd23.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd23.1" variable="p2" concept="person" />
        <mention id="written_fd23.4" variable="h2" concept="he" />
        <mention id="written_fd23.9" variable="h" concept="he" />
        <mention id="written_fd23.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd23.2" variable="v" concept="video" />
        <mention id="written_fd23.3" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd23.3" variable="g" concept="garbage" />
        <implicitrole id="written_fd23.3" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd23.4" variable="e2" concept="exist-01" />
        <mention id="written_fd23.11" variable="l" concept="live-01" />
        <mention id="written_fd23.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd23.6" variable="p" concept="person" />
        <mention id="written_fd23.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd23.6" variable="e" concept="execute-01" />
        <mention id="written_fd23.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd23.8" variable="m" concept="messiah" />
        <mention id="written_fd23.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd23.9" variable="c" concept="census" />
        <mention id="written_fd23.10" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
