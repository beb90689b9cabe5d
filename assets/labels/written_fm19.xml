<document>
  <sentences docid="written_fm19">
    <amr id="written_fm19.1" order="1" />
    <amr id="written_fm19.2" order="2" />
    <amr id="written_fm19.3" order="3" />
    <amr id="written_fm19.4" order="4" />
    <amr id="written_fm19.5" order="5" />
    <amr id="written_fm19.6" order="6" />
    <amr id="written_fm19.7" order="7" />
    <amr id="written_fm19.8" order="8" />
    <amr id="written_fm19.9" order="9" />
    <amr id="written_fm19.10" order="10" />
    <amr id="written_fm19.11" order="11" />
    <amr id="written_fm19.12" order="12" />
    <amr id="written_fm19.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm19.1" variable="p" concept="person" />
        <mention id="written_fm19.2" variable="h" concept="he" />
        <mention id="written_fm19.3" variable="h" concept="he" />
        <mention id="written_fm19.6" variable="h2" concept="he" />
        <mention id="written_fm19.9" variable="h" concept="he" />
        <mention id="written_fm19.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm19.1" variable="i" concept="i" />
        <mention id="written_fm19.10" variable="y" concept="you" />
        <mention id="written_fm19.12" variable="i" concept="i" />
        <mention id="written_fm19.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm19.1" variable="a" concept="arrest-01" />
        <implicitrole id="written_fm19.5" parentvariable="r" parentconcept="review-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm19.1" variable="y" concept="yard" />
        <mention id="written_fm19.2" variable="p3" concept="property" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fm19.1" parentvariable="a" parentconcept="arrest-01" argument="ARG0" />
        <mention id="written_fm19.2" variable="o" concept="officer" />
        <mention id="written_fm19.8" variable="c2" concept="cop" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm19.2" variable="p2" concept="phone" />
        <mention id="written_fm19.3" variable="p" concept="phone" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm19.3" variable="t" concept="they" />
        <implicitrole id="written_fm19.5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm19.3" variable="c" concept="charge-05" />
        <mention id="written_fm19.9" variable="c" concept="charge-05" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm19.3" variable="d" concept="delete-01" />
        <mention id="written_fm19.8" variable="d2" concept="delete-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm19.3" variable="v" concept="video" />
        <mention id="written_fm19.8" variable="e" concept="evidence-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm19.4" variable="c" concept="copy" />
        <mention id="written_fm19.13" variable="f" concept="footage" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm19.10" variable="i" concept="i" />
        <mention id="written_fm19.12" variable="p3" concept="person" />
        <implicitrole id="written_fm19.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fm19.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm19.10" variable="p" concept="person" />
        <mention id="written_fm19.11" variable="h" concept="he" />
        <mention id="written_fm19.12" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
