<document>
  <sentences docid="written_fm12">
    <amr id="written_fm12.1" order="1" />
    <amr id="written_fm12.2" order="2" />
    <amr id="written_fm12.3" order="3" />
    <amr id="written_fm12.4" order="4" />
    <amr id="written_fm12.5" order="5" />
    <amr id="written_fm12.6" order="6" />
    <amr id="written_fm12.7" order="7" />
    <amr id="written_fm12.8" order="8" />
    <amr id="written_fm12.9" order="9" />
    <amr id="written_fm12.10" order="10" />
    <amr id="written_fm12.11" order="11" />
    <amr id="written_fm12.12" order="12" />
    <amr id="written_fm12.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm12.1" variable="s" concept="shutdown" />
        <mention id="written_fm12.3" variable="t" concept="this" />
        <mention id="written_fm12.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm12.1" variable="i" concept="i" />
        <mention id="written_fm12.2" variable="i" concept="i" />
        <mention id="written_fm12.3" variable="i" concept="i" />
        <mention id="written_fm12.11" variable="y" concept="you" />
        <mention id="written_fm12.12" variable="i" concept="i" />
        <mention id="written_fm12.13" variable="i" concept="i" />
        <implicitrole id="written_fm12.13" parentvariable="m" parentconcept="mortgage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm12.3" variable="g" concept="government-organization" />
        <implicitrole id="written_fm12.3" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fm12.5" variable="g" concept="government-organization" />
        <mention id="written_fm12.6" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm12.3" variable="p" concept="person" />
        <mention id="written_fm12.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm12.4" variable="f" concept="fear-01" />
        <implicitrole id="written_fm12.4" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm12.5" variable="b" concept="bill" />
        <implicitrole id="written_fm12.5" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm12.7" variable="t" concept="they" />
        <implicitrole id="written_fm12.8" parentvariable="n" parentconcept="negotiate-01" argument="ARG1" />
        <mention id="written_fm12.9" variable="t" concept="they" />
        <mention id="written_fm12.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm12.7" variable="p" concept="person" />
        <mention id="written_fm12.8" variable="h" concept="he" />
        <mention id="written_fm12.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm12.11" variable="a" concept="and" />
        <mention id="written_fm12.12" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm12.12" variable="b" concept="bank" />
        <mention id="written_fm12.13" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
