<document>
  <sentences docid="written_fi21">
    <amr id="written_fi21.1" order="1" />
    <amr id="written_fi21.2" order="2" />
    <amr id="written_fi21.3" order="3" />
    <amr id="written_fi21.4" order="4" />
    <amr id="written_fi21.5" order="5" />
    <amr id="written_fi21.6" order="6" />
    <amr id="written_fi21.7" order="7" />
    <amr id="written_fi21.8" order="8" />
    <amr id="written_fi21.9" order="9" />
    <amr id="written_fi21.10" order="10" />
    <amr id="written_fi21.11" order="11" />
    <amr id="written_fi21.12" order="12" />
    <amr id="written_fi21.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi21.1" variable="v" concept="veteran" />
        <mention id="written_fi21.2" variable="p" concept="person" />
        <mention id="written_fi21.4" variable="p" concept="person" />
        <mention id="written_fi21.6" variable="h" concept="he" />
        <mention id="written_fi21.7" variable="h" concept="he" />
        <mention id="written_fi21.13" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi21.1" variable="f" concept="flagpole" />
        <mention id="written_fi21.2" variable="p2" concept="pole" />
        <mention id="written_fi21.9" variable="p" concept="pole" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi21.1" variable="t2" concept="take-down-22" />
        <mention id="written_fi21.2" variable="r" concept="remove-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi21.1" variable="t" concept="tell-01" />
        <implicitrole id="written_fi21.4" parentvariable="c" parentconcept="comply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi21.2" variable="a" concept="association" />
        <implicitrole id="written_fi21.2" parentvariable="a2" parentconcept="act-02" argument="ARG0" />
        <mention id="written_fi21.3" variable="a" concept="association" />
        <mention id="written_fi21.12" variable="t" concept="they" />
        <mention id="written_fi21.12" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi21.6" variable="i" concept="it" />
        <mention id="written_fi21.9" variable="f" concept="flag" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi21.12" variable="p" concept="person" />
        <mention id="written_fi21.13" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
