<document>
  <sentences docid="written_fd08">
    <amr id="written_fd08.1" order="1" />
    <amr id="written_fd08.2" order="2" />
    <amr id="written_fd08.3" order="3" />
    <amr id="written_fd08.4" order="4" />
    <amr id="written_fd08.5" order="5" />
    <amr id="written_fd08.6" order="6" />
    <amr id="written_fd08.7" order="7" />
    <amr id="written_fd08.8" order="8" />
    <amr id="written_fd08.9" order="9" />
    <amr id="written_fd08.10" order="10" />
    <amr id="written_fd08.11" order="11" />
    <amr id="written_fd08.12" order="12" />
    <amr id="written_fd08.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd08.1" variable="f" concept="fall-01" />
        <implicitrole id="written_fd08.4" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd08.1" variable="c2" concept="city" />
        <mention id="written_fd08.3" variable="i" concept="it" />
        <implicitrole id="written_fd08.7" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_fd08.8" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fd08.9" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_fd08.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd08.3" variable="e" concept="east" />
        <mention id="written_fd08.5" variable="w2" concept="world-region" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd08.4" variable="r" concept="religious-group" />
        <mention id="written_fd08.5" variable="r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd08.4" variable="b" concept="blame-01" />
        <implicitrole id="written_fd08.5" parentvariable="w" parentconcept="work-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd08.6" variable="h2" concept="have-org-role-91" />
        <implicitrole id="written_fd08.6" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd08.7" variable="g" concept="goth" />
        <mention id="written_fd08.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd08.9" variable="w" concept="world-region" />
        <mention id="written_fd08.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd08.10" variable="p" concept="pipe" />
        <mention id="written_fd08.11" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
