<document>
  <sentences docid="written_fp19">
    <amr id="written_fp19.1" order="1" />
    <amr id="written_fp19.2" order="2" />
    <amr id="written_fp19.3" order="3" />
    <amr id="written_fp19.4" order="4" />
    <amr id="written_fp19.5" order="5" />
    <amr id="written_fp19.6" order="6" />
    <amr id="written_fp19.7" order="7" />
    <amr id="written_fp19.8" order="8" />
    <amr id="written_fp19.9" order="9" />
    <amr id="written_fp19.10" order="10" />
    <amr id="written_fp19.11" order="11" />
    <amr id="written_fp19.12" order="12" />
    <amr id="written_fp19.13" order="13" />
    <amr id="written_fp19.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp19.1" variable="c" concept="company" />
        <implicitrole id="written_fp19.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fp19.3" variable="c" concept="company" />
        <implicitrole id="written_fp19.6" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp19.1" variable="c2" concept="country" />
        <mention id="written_fp19.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp19.2" variable="g" concept="government-organization" />
        <implicitrole id="written_fp19.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp19.2" variable="p" concept="person" />
        <mention id="written_fp19.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp19.5" variable="y" concept="you" />
        <mention id="written_fp19.7" variable="i" concept="i" />
        <mention id="written_fp19.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp19.6" variable="s" concept="shareholder" />
        <implicitrole id="written_fp19.6" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp19.8" variable="p3" concept="pretend-01" />
        <mention id="written_fp19.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp19.9" variable="w" concept="we" />
        <mention id="written_fp19.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp19.9" variable="m2" concept="money" />
        <implicitrole id="written_fp19.10" parentvariable="b" parentconcept="bring-01" argument="ARG1" />
        <implicitrole id="written_fp19.10" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp19.10" variable="t" concept="they" />
        <implicitrole id="written_fp19.10" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_fp19.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp19.12" variable="c" concept="corporation" />
        <mention id="written_fp19.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp19.12" variable="t" concept="thing" />
        <mention id="written_fp19.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fp19.12" variable="p" concept="pay-01" />
        <mention id="written_fp19.13" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fp19.14" variable="a2" concept="arrange-01" />
        <implicitrole id="written_fp19.14" parentvariable="g2" parentconcept="give-up-07" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
