<document>
  <sentences docid="written_fg10">
    <amr id="written_fg10.1" order="1" />
    <amr id="written_fg10.2" order="2" />
    <amr id="written_fg10.3" order="3" />
    <amr id="written_fg10.4" order="4" />
    <amr id="written_fg10.5" order="5" />
    <amr id="written_fg10.6" order="6" />
    <amr id="written_fg10.7" order="7" />
    <amr id="written_fg10.8" order="8" />
    <amr id="written_fg10.9" order="9" />
    <amr id="written_fg10.10" order="10" />
    <amr id="written_fg10.11" order="11" />
    <amr id="written_fg10.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg10.1" variable="p" concept="person" />
        <mention id="written_fg10.2" variable="h" concept="he" />
        <mention id="written_fg10.4" variable="p" concept="professor" />
        <mention id="written_fg10.5" variable="h" concept="he" />
        <mention id="written_fg10.6" variable="h" concept="he" />
        <mention id="written_fg10.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg10.1" variable="u" concept="university" />
        <mention id="written_fg10.3" variable="u" concept="university" />
        <mention id="written_fg10.5" variable="s2" concept="school" />
        <mention id="written_fg10.6" variable="i" concept="it" />
        <implicitrole id="written_fg10.7" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg10.1" variable="c" concept="copy-01" />
        <mention id="written_fg10.3" variable="i2" concept="it" />
        <implicitrole id="written_fg10.3" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg10.2" variable="p2" concept="person" />
        <mention id="written_fg10.4" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg10.5" variable="t" concept="thing" />
        <mention id="written_fg10.6" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg10.5" variable="p2" concept="protect-01" />
        <implicitrole id="written_fg10.6" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg10.6" variable="f" concept="fund-01" />
        <mention id="written_fg10.7" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg10.8" variable="i" concept="i" />
        <mention id="written_fg10.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg10.10" variable="p" concept="person" />
        <mention id="written_fg10.11" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
