<document>
  <sentences docid="written_fa20">
    <amr id="written_fa20.1" order="1" />
    <amr id="written_fa20.2" order="2" />
    <amr id="written_fa20.3" order="3" />
    <amr id="written_fa20.4" order="4" />
    <amr id="written_fa20.5" order="5" />
    <amr id="written_fa20.6" order="6" />
    <amr id="written_fa20.7" order="7" />
    <amr id="written_fa20.8" order="8" />
    <amr id="written_fa20.9" order="9" />
    <amr id="written_fa20.10" order="10" />
    <amr id="written_fa20.11" order="11" />
    <amr id="written_fa20.12" order="12" />
    <amr id="written_fa20.13" order="13" />
    <amr id="written_fa20.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa20.1" variable="c" concept="council" />
        <mention id="written_fa20.2" variable="c" concept="council" />
        <mention id="written_fa20.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa20.1" variable="g" concept="give-01" />
        <implicitrole id="written_fa20.9" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <mention id="written_fa20.13" variable="s" concept="subsidize-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa20.1" variable="t" concept="team" />
        <implicitrole id="written_fa20.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_fa20.4" variable="t" concept="they" />
        <mention id="written_fa20.11" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa20.1" variable="b" concept="ballpark" />
        <mention id="written_fa20.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa20.3" variable="p" concept="person" />
        <mention id="written_fa20.3" variable="h" concept="he" />
        <mention id="written_fa20.4" variable="h" concept="he" />
        <mention id="written_fa20.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa20.4" variable="i" concept="i" />
        <mention id="written_fa20.6" variable="i" concept="i" />
        <mention id="written_fa20.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa20.5" variable="l" concept="let-01" />
        <implicitrole id="written_fa20.6" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa20.6" variable="y" concept="you" />
        <mention id="written_fa20.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa20.6" variable="b" concept="bar" />
        <mention id="written_fa20.7" variable="b" concept="bar" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa20.10" variable="p2" concept="person" />
        <mention id="written_fa20.11" variable="p" concept="person" />
        <mention id="written_fa20.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa20.11" variable="p2" concept="person" />
        <mention id="written_fa20.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fa20.13" variable="p" concept="petition" />
        <implicitrole id="written_fa20.14" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
