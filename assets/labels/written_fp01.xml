<document>
  <sentences docid="written_fp01">
    <amr id="written_fp01.1" order="1" />
    <amr id="written_fp01.2" order="2" />
    <amr id="written_fp01.3" order="3" />
    <amr id="written_fp01.4" order="4" />
    <amr id="written_fp01.5" order="5" />
    <amr id="written_fp01.6" order="6" />
    <amr id="written_fp01.7" order="7" />
    <amr id="written_fp01.8" order="8" />
    <amr id="written_fp01.9" order="9" />
    <amr id="written_fp01.10" order="10" />
    <amr id="written_fp01.11" order="11" />
    <amr id="written_fp01.12" order="12" />
    <amr id="written_fp01.13" order="13" />
    <amr id="written_fp01.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp01.1" variable="b" concept="bail-out-02" />
        <mention id="written_fp01.8" variable="r" concept="rescue-01" />
        <mention id="written_fp01.12" variable="t3" concept="this" />
        <mention id="written_fp01.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp01.2" variable="i" concept="i" />
        <implicitrole id="written_fp01.3" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <implicitrole id="written_fp01.3" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp01.2" variable="p" concept="person" />
        <mention id="written_fp01.4" variable="b3" concept="bank" />
        <implicitrole id="written_fp01.8" parentvariable="r" parentconcept="rescue-01" argument="ARG1" />
        <mention id="written_fp01.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp01.5" variable="c" concept="company" />
        <mention id="written_fp01.5" variable="w3" concept="we" />
        <mention id="written_fp01.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp01.7" variable="w" concept="we" />
        <mention id="written_fp01.11" variable="w" concept="we" />
        <mention id="written_fp01.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp01.8" variable="f" concept="fire" />
        <mention id="written_fp01.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp01.8" variable="p2" concept="person" />
        <mention id="written_fp01.9" variable="h2" concept="he" />
        <implicitrole id="written_fp01.9" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp01.10" variable="b" concept="bank" />
        <implicitrole id="written_fp01.10" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp01.10" variable="a" concept="and" />
        <mention id="written_fp01.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp01.13" variable="t" concept="they" />
        <mention id="written_fp01.14" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
