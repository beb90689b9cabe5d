<document>
  <sentences docid="written_ft22">
    <amr id="written_ft22.1" order="1" />
    <amr id="written_ft22.2" order="2" />
    <amr id="written_ft22.3" order="3" />
    <amr id="written_ft22.4" order="4" />
    <amr id="written_ft22.5" order="5" />
    <amr id="written_ft22.6" order="6" />
    <amr id="written_ft22.7" order="7" />
    <amr id="written_ft22.8" order="8" />
    <amr id="written_ft22.9" order="9" />
    <amr id="written_ft22.10" order="10" />
    <amr id="written_ft22.11" order="11" />
    <amr id="written_ft22.12" order="12" />
    <amr id="written_ft22.13" order="13" />
    <amr id="written_ft22.14" order="14" />
    <amr id="written_ft22.15" order="15" />
    <amr id="written_ft22.16" order="16" />
    <amr id="written_ft22.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft22.1" variable="t" concept="tribe" />
        <mention id="written_ft22.8" variable="w" concept="we" />
        <implicitrole id="written_ft22.12" parentvariable="e2" parentconcept="enroll-01" argument="ARG2" />
        <mention id="written_ft22.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft22.1" variable="s" concept="school" />
        <implicitrole id="written_ft22.1" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ft22.6" variable="s" concept="school" />
        <implicitrole id="written_ft22.15" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft22.1" variable="m" concept="mascot" />
        <implicitrole id="written_ft22.2" parentvariable="h" parentconcept="honor-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft22.2" variable="i" concept="i" />
        <mention id="written_ft22.4" variable="i" concept="i" />
        <mention id="written_ft22.5" variable="y" concept="you" />
        <mention id="written_ft22.9" variable="y" concept="you" />
        <mention id="written_ft22.16" variable="i" concept="i" />
        <mention id="written_ft22.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft22.3" variable="c" concept="cost-01" />
        <mention id="written_ft22.15" variable="c2" concept="cost-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft22.5" variable="o" concept="one" />
        <mention id="written_ft22.6" variable="i" concept="i" />
        <mention id="written_ft22.7" variable="i" concept="i" />
        <mention id="written_ft22.9" variable="i" concept="i" />
        <mention id="written_ft22.12" variable="y" concept="you" />
        <mention id="written_ft22.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft22.6" variable="b" concept="banner" />
        <mention id="written_ft22.16" variable="b" concept="banner" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft22.9" variable="i2" concept="it" />
        <mention id="written_ft22.9" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft22.10" variable="t" concept="team" />
        <mention id="written_ft22.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft22.12" variable="p" concept="person" />
        <mention id="written_ft22.13" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft22.13" variable="c" concept="council" />
        <mention id="written_ft22.15" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft22.15" variable="o" concept="offer-01" />
        <mention id="written_ft22.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft22.17" variable="f" concept="feel-01" />
        <mention id="written_ft22.17" variable="f2" concept="feel-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
