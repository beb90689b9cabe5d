<document>
  <sentences docid="written_ft11">
    <amr id="written_ft11.1" order="1" />
    <amr id="written_ft11.2" order="2" />
    <amr id="written_ft11.3" order="3" />
    <amr id="written_ft11.4" order="4" />
    <amr id="written_ft11.5" order="5" />
    <amr id="written_ft11.6" order="6" />
    <amr id="written_ft11.7" order="7" />
    <amr id="written_ft11.8" order="8" />
    <amr id="written_ft11.9" order="9" />
    <amr id="written_ft11.10" order="10" />
    <amr id="written_ft11.11" order="11" />
    <amr id="written_ft11.12" order="12" />
    <amr id="written_ft11.13" order="13" />
    <amr id="written_ft11.14" order="14" />
    <amr id="written_ft11.15" order="15" />
    <amr id="written_ft11.16" order="16" />
    <amr id="written_ft11.17" order="17" />
    <amr id="written_ft11.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft11.1" variable="p2" concept="plan-01" />
        <implicitrole id="written_ft11.2" parentvariable="s" parentconcept="sue-02" argument="ARG2" />
        <implicitrole id="written_ft11.3" parentvariable="o" parentconcept="object-01" argument="ARG1" />
        <mention id="written_ft11.16" variable="i" concept="it" />
        <implicitrole id="written_ft11.16" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="written_ft11.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft11.1" variable="v" concept="voucher" />
        <mention id="written_ft11.6" variable="v" concept="voucher" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft11.2" variable="u" concept="union" />
        <implicitrole id="written_ft11.3" parentvariable="o" parentconcept="object-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft11.6" variable="s" concept="school" />
        <mention id="written_ft11.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft11.7" variable="o" concept="operate-01" />
        <mention id="written_ft11.8" variable="t" concept="they" />
        <mention id="written_ft11.9" variable="t" concept="they" />
        <mention id="written_ft11.10" variable="t" concept="they" />
        <implicitrole id="written_ft11.10" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft11.11" variable="i" concept="i" />
        <mention id="written_ft11.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft11.11" variable="p" concept="person" />
        <mention id="written_ft11.12" variable="s" concept="she" />
        <implicitrole id="written_ft11.13" parentvariable="s" parentconcept="score-01" argument="ARG1" />
        <implicitrole id="written_ft11.13" parentvariable="s2" parentconcept="safe-01" argument="ARG1" />
        <mention id="written_ft11.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft11.16" variable="p" concept="person" />
        <mention id="written_ft11.17" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
