<document>
  <sentences docid="written_ff08">
    <amr id="written_ff08.1" order="1" />
    <amr id="written_ff08.2" order="2" />
    <amr id="written_ff08.3" order="3" />
    <amr id="written_ff08.4" order="4" />
    <amr id="written_ff08.5" order="5" />
    <amr id="written_ff08.6" order="6" />
    <amr id="written_ff08.7" order="7" />
    <amr id="written_ff08.8" order="8" />
    <amr id="written_ff08.9" order="9" />
    <amr id="written_ff08.10" order="10" />
    <amr id="written_ff08.11" order="11" />
    <amr id="written_ff08.12" order="12" />
    <amr id="written_ff08.13" order="13" />
    <amr id="written_ff08.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff08.1" variable="c" concept="country" />
        <mention id="written_ff08.2" variable="t" concept="they" />
        <mention id="written_ff08.3" variable="t" concept="they" />
        <mention id="written_ff08.8" variable="w" concept="we" />
        <implicitrole id="written_ff08.8" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <mention id="written_ff08.9" variable="y" concept="you" />
        <mention id="written_ff08.10" variable="w" concept="we" />
        <mention id="written_ff08.11" variable="w" concept="we" />
        <mention id="written_ff08.12" variable="y" concept="you" />
        <implicitrole id="written_ff08.13" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff08.1" variable="e" concept="euro" />
        <mention id="written_ff08.2" variable="i" concept="in" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff08.3" variable="c" concept="country" />
        <mention id="written_ff08.4" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff08.3" variable="b" concept="bail-out-02" />
        <mention id="written_ff08.4" variable="t2" concept="this" />
        <mention id="written_ff08.8" variable="b" concept="bail-out-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff08.4" variable="w" concept="we" />
        <mention id="written_ff08.8" variable="y" concept="you" />
        <mention id="written_ff08.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff08.4" variable="i" concept="i" />
        <mention id="written_ff08.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff08.5" variable="c" concept="city" />
        <mention id="written_ff08.6" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff08.5" variable="h" concept="hairdresser" />
        <mention id="written_ff08.6" variable="h" concept="hairdresser" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff08.6" variable="i" concept="i" />
        <mention id="written_ff08.7" variable="i" concept="i" />
        <mention id="written_ff08.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <implicitrole id="written_ff08.8" parentvariable="l" parentconcept="lend-01" argument="ARG1" />
        <mention id="written_ff08.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ff08.8" variable="b2" concept="bank" />
        <implicitrole id="written_ff08.9" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ff08.9" variable="g" concept="government-organization" />
        <mention id="written_ff08.10" variable="t2" concept="thief" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ff08.9" variable="f" concept="force-01" />
        <implicitrole id="written_ff08.10" parentvariable="t" parentconcept="true-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ff08.10" variable="v" concept="vote-01" />
        <implicitrole id="written_ff08.10" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
