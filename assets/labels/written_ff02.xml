<document>
  <sentences docid="written_ff02">
    <amr id="written_ff02.1" order="1" />
    <amr id="written_ff02.2" order="2" />
    <amr id="written_ff02.3" order="3" />
    <amr id="written_ff02.4" order="4" />
    <amr id="written_ff02.5" order="5" />
    <amr id="written_ff02.6" order="6" />
    <amr id="written_ff02.7" order="7" />
    <amr id="written_ff02.8" order="8" />
    <amr id="written_ff02.9" order="9" />
    <amr id="written_ff02.10" order="10" />
    <amr id="written_ff02.11" order="11" />
    <amr id="written_ff02.12" order="12" />
    <amr id="written_ff02.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff02.1" variable="w" concept="we" />
        <mention id="written_ff02.3" variable="w" concept="we" />
        <mention id="written_ff02.4" variable="w" concept="we" />
        <mention id="written_ff02.6" variable="w" concept="we" />
        <mention id="written_ff02.8" variable="w" concept="we" />
        <mention id="written_ff02.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff02.1" variable="c" concept="city" />
        <mention id="written_ff02.3" variable="c" concept="circus" />
        <mention id="written_ff02.4" variable="t2" concept="there" />
        <implicitrole id="written_ff02.6" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_ff02.9" variable="o" concept="organization" />
        <implicitrole id="written_ff02.10" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff02.5" variable="i" concept="i" />
        <mention id="written_ff02.6" variable="i" concept="i" />
        <mention id="written_ff02.8" variable="y" concept="you" />
        <mention id="written_ff02.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff02.5" variable="f" concept="firm" />
        <mention id="written_ff02.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff02.5" variable="v" concept="valve" />
        <mention id="written_ff02.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff02.5" variable="c2" concept="customer" />
        <mention id="written_ff02.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff02.6" variable="m" concept="man" />
        <mention id="written_ff02.13" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff02.8" variable="c" concept="country" />
        <mention id="written_ff02.8" variable="t2" concept="they" />
        <implicitrole id="written_ff02.8" parentvariable="s2" parentconcept="sell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff02.8" variable="s" concept="sell-01" />
        <implicitrole id="written_ff02.8" parentvariable="s3" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff02.9" variable="c" concept="country" />
        <mention id="written_ff02.10" variable="c" concept="country" />
        <mention id="written_ff02.11" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
