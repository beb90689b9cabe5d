<document>
  <sentences docid="written_fh30">
    <amr id="written_fh30.1" order="1" />
    <amr id="written_fh30.2" order="2" />
    <amr id="written_fh30.3" order="3" />
    <amr id="written_fh30.4" order="4" />
    <amr id="written_fh30.5" order="5" />
    <amr id="written_fh30.6" order="6" />
    <amr id="written_fh30.7" order="7" />
    <amr id="written_fh30.8" order="8" />
    <amr id="written_fh30.9" order="9" />
    <amr id="written_fh30.10" order="10" />
    <amr id="written_fh30.11" order="11" />
    <amr id="written_fh30.12" order="12" />
    <amr id="written_fh30.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh30.1" variable="i" concept="i" />
        <mention id="written_fh30.2" variable="i" concept="i" />
        <mention id="written_fh30.3" variable="y" concept="you" />
        <mention id="written_fh30.5" variable="i" concept="i" />
        <implicitrole id="written_fh30.5" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_fh30.6" variable="i" concept="i" />
        <mention id="written_fh30.7" variable="y" concept="you" />
        <mention id="written_fh30.8" variable="i" concept="i" />
        <mention id="written_fh30.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh30.1" variable="t" concept="thread" />
        <mention id="written_fh30.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh30.1" variable="d" concept="delete-01" />
        <mention id="written_fh30.3" variable="r" concept="remove-01" />
        <mention id="written_fh30.10" variable="d" concept="delete-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh30.1" variable="r" concept="raffle" />
        <mention id="written_fh30.4" variable="r2" concept="raffle" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh30.2" variable="q" concept="question-01" />
        <mention id="written_fh30.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh30.2" variable="l" concept="location" />
        <implicitrole id="written_fh30.9" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh30.2" variable="m" concept="money" />
        <implicitrole id="written_fh30.3" parentvariable="s" parentconcept="steal-01" argument="ARG1" />
        <mention id="written_fh30.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh30.3" variable="p" concept="person" />
        <mention id="written_fh30.4" variable="p" concept="person" />
        <mention id="written_fh30.5" variable="s" concept="she" />
        <mention id="written_fh30.6" variable="s" concept="she" />
        <implicitrole id="written_fh30.6" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_fh30.7" variable="s" concept="she" />
        <mention id="written_fh30.11" variable="p2" concept="person" />
        <mention id="written_fh30.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh30.3" variable="s" concept="steal-01" />
        <implicitrole id="written_fh30.5" parentvariable="a2" parentconcept="accuse-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh30.4" variable="s" concept="shelter" />
        <mention id="written_fh30.5" variable="s3" concept="shelter" />
        <implicitrole id="written_fh30.11" parentvariable="t2" parentconcept="take-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fh30.5" variable="r" concept="receive-01" />
        <mention id="written_fh30.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fh30.7" variable="b" concept="be-located-at-91" />
        <implicitrole id="written_fh30.7" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_fh30.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fh30.11" variable="i" concept="i" />
        <mention id="written_fh30.11" variable="t" concept="this" />
        <mention id="written_fh30.13" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
