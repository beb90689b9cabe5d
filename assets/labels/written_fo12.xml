<document>
  <sentences docid="written_fo12">
    <amr id="written_fo12.1" order="1" />
    <amr id="written_fo12.2" order="2" />
    <amr id="written_fo12.3" order="3" />
    <amr id="written_fo12.4" order="4" />
    <amr id="written_fo12.5" order="5" />
    <amr id="written_fo12.6" order="6" />
    <amr id="written_fo12.7" order="7" />
    <amr id="written_fo12.8" order="8" />
    <amr id="written_fo12.9" order="9" />
    <amr id="written_fo12.10" order="10" />
    <amr id="written_fo12.11" order="11" />
    <amr id="written_fo12.12" order="12" />
    <amr id="written_fo12.13" order="13" />
    <amr id="written_fo12.14" order="14" />
    <amr id="written_fo12.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo12.1" variable="c" concept="country-region" />
        <mention id="written_fo12.3" variable="t" concept="there" />
        <implicitrole id="written_fo12.3" parentvariable="p" parentconcept="pull-out-02" argument="ARG2" />
        <mention id="written_fo12.4" variable="p3" concept="place" />
        <implicitrole id="written_fo12.5" parentvariable="b" parentconcept="blockade-01" argument="ARG1" />
        <implicitrole id="written_fo12.5" parentvariable="t" parentconcept="take-over-12" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo12.2" variable="o" concept="organization" />
        <mention id="written_fo12.5" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo12.2" variable="f" concept="fire-01" />
        <implicitrole id="written_fo12.2" parentvariable="p" parentconcept="put-up-12" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo12.2" variable="r" concept="rocket" />
        <mention id="written_fo12.9" variable="r" concept="rocket" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo12.2" variable="c" concept="country" />
        <mention id="written_fo12.3" variable="c" concept="country" />
        <mention id="written_fo12.4" variable="i" concept="it" />
        <mention id="written_fo12.10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo12.3" variable="p" concept="pull-out-02" />
        <mention id="written_fo12.4" variable="p" concept="pull-out-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo12.3" variable="b" concept="build-01" />
        <implicitrole id="written_fo12.3" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo12.4" variable="s" concept="seal-01" />
        <mention id="written_fo12.5" variable="b" concept="blockade-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo12.6" variable="p2" concept="person" />
        <implicitrole id="written_fo12.7" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <mention id="written_fo12.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo12.6" variable="t" concept="tell-01" />
        <implicitrole id="written_fo12.6" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo12.9" variable="i" concept="i" />
        <mention id="written_fo12.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo12.9" variable="r2" concept="run-04" />
        <mention id="written_fo12.11" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo12.12" variable="i" concept="i" />
        <mention id="written_fo12.13" variable="i" concept="i" />
        <mention id="written_fo12.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo12.13" variable="m" concept="man" />
        <mention id="written_fo12.13" variable="m2" concept="man" />
        <mention id="written_fo12.14" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
