<document>
  <sentences docid="written_fd28">
    <amr id="written_fd28.1" order="1" />
    <amr id="written_fd28.2" order="2" />
    <amr id="written_fd28.3" order="3" />
    <amr id="written_fd28.4" order="4" />
    <amr id="written_fd28.5" order="5" />
    <amr id="written_fd28.6" order="6" />
    <amr id="written_fd28.7" order="7" />
    <amr id="written_fd28.8" order="8" />
    <amr id="written_fd28.9" order="9" />
    <amr id="written_fd28.10" order="10" />
    <amr id="written_fd28.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd28.1" variable="w" concept="we" />
        <mention id="written_fd28.2" variable="w" concept="we" />
        <mention id="written_fd28.3" variable="w" concept="we" />
        <mention id="written_fd28.10" variable="y2" concept="you" />
        <mention id="written_fd28.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd28.1" variable="c" concept="country" />
        <mention id="written_fd28.5" variable="t" concept="there" />
        <implicitrole id="written_fd28.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_fd28.9" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fd28.11" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd28.3" variable="c" concept="criminal-organization" />
        <mention id="written_fd28.4" variable="e" concept="enemy" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd28.3" variable="r" concept="report-01" />
        <implicitrole id="written_fd28.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd28.5" variable="i" concept="i" />
        <mention id="written_fd28.7" variable="i" concept="i" />
        <mention id="written_fd28.8" variable="i" concept="i" />
        <mention id="written_fd28.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd28.5" variable="w" concept="we" />
        <mention id="written_fd28.6" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd28.5" variable="h" concept="hill" />
        <mention id="written_fd28.6" variable="i" concept="it" />
        <mention id="written_fd28.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd28.7" variable="m2" concept="man" />
        <mention id="written_fd28.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd28.9" variable="i" concept="i" />
        <mention id="written_fd28.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd28.10" variable="p" concept="person" />
        <mention id="written_fd28.11" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
