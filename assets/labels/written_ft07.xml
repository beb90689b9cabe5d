<document>
  <sentences docid="written_ft07">
    <amr id="written_ft07.1" order="1" />
    <amr id="written_ft07.2" order="2" />
    <amr id="written_ft07.3" order="3" />
    <amr id="written_ft07.4" order="4" />
    <amr id="written_ft07.5" order="5" />
    <amr id="written_ft07.6" order="6" />
    <amr id="written_ft07.7" order="7" />
    <amr id="written_ft07.8" order="8" />
    <amr id="written_ft07.9" order="9" />
    <amr id="written_ft07.10" order="10" />
    <amr id="written_ft07.11" order="11" />
    <amr id="written_ft07.12" order="12" />
    <amr id="written_ft07.13" order="13" />
    <amr id="written_ft07.14" order="14" />
    <amr id="written_ft07.15" order="15" />
    <amr id="written_ft07.16" order="16" />
    <amr id="written_ft07.17" order="17" />
    <amr id="written_ft07.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft07.1" variable="r" concept="release-01" />
        <mention id="written_ft07.10" variable="r" concept="release-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft07.1" variable="f" concept="file" />
        <implicitrole id="written_ft07.1" parentvariable="r3" parentconcept="read-01" argument="ARG1" />
        <mention id="written_ft07.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft07.1" variable="i" concept="i" />
        <mention id="written_ft07.4" variable="i" concept="i" />
        <mention id="written_ft07.5" variable="i2" concept="i" />
        <mention id="written_ft07.11" variable="i" concept="i" />
        <mention id="written_ft07.12" variable="i" concept="i" />
        <mention id="written_ft07.13" variable="i" concept="i" />
        <mention id="written_ft07.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft07.2" variable="p3" concept="person" />
        <mention id="written_ft07.3" variable="h" concept="he" />
        <mention id="written_ft07.4" variable="p" concept="priest" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft07.2" variable="p4" concept="parish" />
        <mention id="written_ft07.3" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft07.5" variable="b" concept="boy" />
        <mention id="written_ft07.6" variable="h" concept="he" />
        <mention id="written_ft07.7" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft07.7" variable="p2" concept="pastor" />
        <implicitrole id="written_ft07.7" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft07.8" variable="p" concept="person" />
        <mention id="written_ft07.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft07.10" variable="e" concept="extend-01" />
        <mention id="written_ft07.14" variable="b" concept="bill" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft07.11" variable="g" concept="go-02" />
        <mention id="written_ft07.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft07.13" variable="p" concept="put-01" />
        <implicitrole id="written_ft07.13" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft07.14" variable="i" concept="i" />
        <mention id="written_ft07.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft07.14" variable="s" concept="school" />
        <mention id="written_ft07.18" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft07.15" variable="p" concept="psychologist" />
        <mention id="written_ft07.17" variable="d" concept="doctor" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
