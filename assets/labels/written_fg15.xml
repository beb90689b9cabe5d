<document>
  <sentences docid="written_fg15">
    <amr id="written_fg15.1" order="1" />
    <amr id="written_fg15.2" order="2" />
    <amr id="written_fg15.3" order="3" />
    <amr id="written_fg15.4" order="4" />
    <amr id="written_fg15.5" order="5" />
    <amr id="written_fg15.6" order="6" />
    <amr id="written_fg15.7" order="7" />
    <amr id="written_fg15.8" order="8" />
    <amr id="written_fg15.9" order="9" />
    <amr id="written_fg15.10" order="10" />
    <amr id="written_fg15.11" order="11" />
    <amr id="written_fg15.12" order="12" />
    <amr id="written_fg15.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg15.1" variable="c" concept="council" />
        <mention id="written_fg15.2" variable="t" concept="they" />
        <implicitrole id="written_fg15.3" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_fg15.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg15.1" variable="t2" concept="take-out-11" />
        <mention id="written_fg15.6" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg15.1" variable="f" concept="fluoride" />
        <mention id="written_fg15.8" variable="i2" concept="it" />
        <mention id="written_fg15.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg15.2" variable="d" concept="dentist" />
        <mention id="written_fg15.3" variable="d" concept="dentist" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg15.4" variable="p" concept="person" />
        <mention id="written_fg15.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg15.7" variable="i2" concept="i" />
        <mention id="written_fg15.8" variable="i" concept="i" />
        <mention id="written_fg15.11" variable="i" concept="i" />
        <mention id="written_fg15.12" variable="y" concept="you" />
        <mention id="written_fg15.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg15.7" variable="y" concept="you" />
        <mention id="written_fg15.12" variable="i" concept="i" />
        <mention id="written_fg15.12" variable="i2" concept="i" />
        <mention id="written_fg15.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg15.12" variable="m2" concept="make-01" />
        <mention id="written_fg15.13" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
