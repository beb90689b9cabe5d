<document>
  <sentences docid="written_fh33">
    <amr id="written_fh33.1" order="1" />
    <amr id="written_fh33.2" order="2" />
    <amr id="written_fh33.3" order="3" />
    <amr id="written_fh33.4" order="4" />
    <amr id="written_fh33.5" order="5" />
    <amr id="written_fh33.6" order="6" />
    <amr id="written_fh33.7" order="7" />
    <amr id="written_fh33.8" order="8" />
    <amr id="written_fh33.9" order="9" />
    <amr id="written_fh33.10" order="10" />
    <amr id="written_fh33.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh33.1" variable="a2" concept="airline" />
        <mention id="written_fh33.2" variable="t" concept="they" />
        <mention id="written_fh33.4" variable="t2" concept="they" />
        <implicitrole id="written_fh33.5" parentvariable="o" parentconcept="owe-01" argument="ARG0" />
        <mention id="written_fh33.8" variable="l" concept="lot" />
        <mention id="written_fh33.8" variable="t2" concept="they" />
        <mention id="written_fh33.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh33.1" variable="w" concept="we" />
        <implicitrole id="written_fh33.2" parentvariable="c" parentconcept="compensate-01" argument="ARG2" />
        <mention id="written_fh33.3" variable="w" concept="we" />
        <mention id="written_fh33.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh33.1" variable="c" concept="cancel-01" />
        <mention id="written_fh33.2" variable="i" concept="it" />
        <implicitrole id="written_fh33.2" parentvariable="c" parentconcept="compensate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh33.1" variable="h" concept="home" />
        <mention id="written_fh33.10" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh33.2" variable="c2" concept="circumstance" />
        <implicitrole id="written_fh33.4" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh33.3" variable="p3" concept="plane" />
        <implicitrole id="written_fh33.3" parentvariable="p2" parentconcept="pilot-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh33.6" variable="y" concept="you" />
        <mention id="written_fh33.7" variable="i" concept="i" />
        <mention id="written_fh33.9" variable="y" concept="you" />
        <mention id="written_fh33.9" variable="y3" concept="you" />
        <mention id="written_fh33.10" variable="y" concept="you" />
        <mention id="written_fh33.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh33.6" variable="k" concept="keep-01" />
        <mention id="written_fh33.7" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh33.8" variable="i" concept="i" />
        <implicitrole id="written_fh33.8" parentvariable="p" parentconcept="pay-up-07" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh33.9" variable="f" concept="firm" />
        <mention id="written_fh33.9" variable="t3" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
