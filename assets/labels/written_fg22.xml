<document>
  <sentences docid="written_fg22">
    <amr id="written_fg22.1" order="1" />
    <amr id="written_fg22.2" order="2" />
    <amr id="written_fg22.3" order="3" />
    <amr id="written_fg22.4" order="4" />
    <amr id="written_fg22.5" order="5" />
    <amr id="written_fg22.6" order="6" />
    <amr id="written_fg22.7" order="7" />
    <amr id="written_fg22.8" order="8" />
    <amr id="written_fg22.9" order="9" />
    <amr id="written_fg22.10" order="10" />
    <amr id="written_fg22.11" order="11" />
    <amr id="written_fg22.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg22.1" variable="s" concept="school" />
        <mention id="written_fg22.5" variable="s" concept="school" />
        <implicitrole id="written_fg22.5" parentvariable="c" parentconcept="criticize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg22.1" variable="m" concept="make-02" />
        <mention id="written_fg22.5" variable="m" concept="measure-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg22.1" variable="p" concept="person" />
        <mention id="written_fg22.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg22.1" variable="s2" concept="scarf" />
        <mention id="written_fg22.6" variable="s" concept="scarf" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg22.3" variable="b" concept="boy" />
        <mention id="written_fg22.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg22.6" variable="i" concept="i" />
        <mention id="written_fg22.7" variable="i" concept="i" />
        <mention id="written_fg22.8" variable="i" concept="i" />
        <mention id="written_fg22.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg22.7" variable="p" concept="person" />
        <implicitrole id="written_fg22.7" parentvariable="s2" parentconcept="sit-01" argument="ARG1" />
        <mention id="written_fg22.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg22.9" variable="w" concept="we" />
        <mention id="written_fg22.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg22.10" variable="p" concept="principal" />
        <mention id="written_fg22.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg22.11" variable="b" concept="bureau" />
        <mention id="written_fg22.12" variable="b" concept="bureau" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
