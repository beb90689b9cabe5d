<document>
  <sentences docid="written_fa25">
    <amr id="written_fa25.1" order="1" />
    <amr id="written_fa25.2" order="2" />
    <amr id="written_fa25.3" order="3" />
    <amr id="written_fa25.4" order="4" />
    <amr id="written_fa25.5" order="5" />
    <amr id="written_fa25.6" order="6" />
    <amr id="written_fa25.7" order="7" />
    <amr id="written_fa25.8" order="8" />
    <amr id="written_fa25.9" order="9" />
    <amr id="written_fa25.10" order="10" />
    <amr id="written_fa25.11" order="11" />
    <amr id="written_fa25.12" order="12" />
    <amr id="written_fa25.13" order="13" />
    <amr id="written_fa25.14" order="14" />
    <amr id="written_fa25.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa25.1" variable="p" concept="person" />
        <mention id="written_fa25.2" variable="h" concept="he" />
        <mention id="written_fa25.3" variable="h" concept="he" />
        <mention id="written_fa25.5" variable="h2" concept="he" />
        <mention id="written_fa25.13" variable="h" concept="he" />
        <mention id="written_fa25.14" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa25.1" variable="b" concept="ban-01" />
        <mention id="written_fa25.2" variable="i" concept="it" />
        <mention id="written_fa25.5" variable="o" concept="ordinance" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fa25.1" parentvariable="b" parentconcept="ban-01" argument="ARG0" />
        <mention id="written_fa25.2" variable="c" concept="commission" />
        <implicitrole id="written_fa25.14" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa25.4" variable="i" concept="i" />
        <mention id="written_fa25.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa25.7" variable="l" concept="let-01" />
        <mention id="written_fa25.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa25.9" variable="i" concept="i" />
        <mention id="written_fa25.10" variable="i" concept="i" />
        <mention id="written_fa25.11" variable="y" concept="you" />
        <implicitrole id="written_fa25.12" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa25.9" variable="w" concept="wait-01" />
        <implicitrole id="written_fa25.11" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa25.13" variable="a" concept="and" />
        <mention id="written_fa25.13" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa25.14" variable="p" concept="person" />
        <mention id="written_fa25.14" variable="s2" concept="she" />
        <mention id="written_fa25.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa25.14" variable="c2" concept="cut-02" />
        <mention id="written_fa25.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
