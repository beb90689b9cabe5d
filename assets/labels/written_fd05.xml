<document>
  <sentences docid="written_fd05">
    <amr id="written_fd05.1" order="1" />
    <amr id="written_fd05.2" order="2" />
    <amr id="written_fd05.3" order="3" />
    <amr id="written_fd05.4" order="4" />
    <amr id="written_fd05.5" order="5" />
    <amr id="written_fd05.6" order="6" />
    <amr id="written_fd05.7" order="7" />
    <amr id="written_fd05.8" order="8" />
    <amr id="written_fd05.9" order="9" />
    <amr id="written_fd05.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd05.1" variable="r" concept="right-05" />
        <mention id="written_fd05.2" variable="r" concept="right-05" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd05.3" variable="s2" concept="state" />
        <mention id="written_fd05.3" variable="t" concept="they" />
        <implicitrole id="written_fd05.3" parentvariable="s3" parentconcept="secede-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd05.4" variable="i" concept="i" />
        <mention id="written_fd05.5" variable="y" concept="you" />
        <mention id="written_fd05.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd05.4" variable="p" concept="person" />
        <mention id="written_fd05.4" variable="h2" concept="he" />
        <mention id="written_fd05.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd05.4" variable="c2" concept="county" />
        <mention id="written_fd05.9" variable="c" concept="county" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd05.6" variable="p" concept="person" />
        <mention id="written_fd05.7" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd05.6" variable="s2" concept="save-02" />
        <implicitrole id="written_fd05.7" parentvariable="w" parentconcept="write-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd05.9" variable="i" concept="i" />
        <mention id="written_fd05.10" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
