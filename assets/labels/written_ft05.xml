<document>
  <sentences docid="written_ft05">
    <amr id="written_ft05.1" order="1" />
    <amr id="written_ft05.2" order="2" />
    <amr id="written_ft05.3" order="3" />
    <amr id="written_ft05.4" order="4" />
    <amr id="written_ft05.5" order="5" />
    <amr id="written_ft05.6" order="6" />
    <amr id="written_ft05.7" order="7" />
    <amr id="written_ft05.8" order="8" />
    <amr id="written_ft05.9" order="9" />
    <amr id="written_ft05.10" order="10" />
    <amr id="written_ft05.11" order="11" />
    <amr id="written_ft05.12" order="12" />
    <amr id="written_ft05.13" order="13" />
    <amr id="written_ft05.14" order="14" />
    <amr id="written_ft05.15" order="15" />
    <amr id="written_ft05.16" order="16" />
    <amr id="written_ft05.17" order="17" />
    <amr id="written_ft05.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft05.1" variable="p" concept="person" />
        <mention id="written_ft05.2" variable="h" concept="he" />
        <mention id="written_ft05.6" variable="h" concept="he" />
        <mention id="written_ft05.9" variable="h" concept="he" />
        <mention id="written_ft05.10" variable="h" concept="he" />
        <implicitrole id="written_ft05.13" parentvariable="t" parentconcept="turn-down-05" argument="ARG0" />
        <mention id="written_ft05.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft05.1" variable="r" concept="refuse-01" />
        <implicitrole id="written_ft05.4" parentvariable="c4" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_ft05.13" variable="t" concept="turn-down-05" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft05.1" variable="c" concept="cake" />
        <mention id="written_ft05.6" variable="c2" concept="cake" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft05.1" variable="w2" concept="wedding" />
        <mention id="written_ft05.2" variable="c3" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_ft05.1" parentvariable="r" parentconcept="refuse-01" argument="ARG2" />
        <mention id="written_ft05.2" variable="c2" concept="couple" />
        <mention id="written_ft05.4" variable="t2" concept="they" />
        <mention id="written_ft05.4" variable="t3" concept="they" />
        <mention id="written_ft05.12" variable="m2" concept="man" />
        <mention id="written_ft05.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft05.3" variable="i" concept="i" />
        <mention id="written_ft05.14" variable="y" concept="you" />
        <mention id="written_ft05.17" variable="i" concept="i" />
        <mention id="written_ft05.18" variable="i" concept="i" />
        <implicitrole id="written_ft05.18" parentvariable="d" parentconcept="disagree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft05.7" variable="p" concept="public" />
        <mention id="written_ft05.7" variable="p2" concept="public" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft05.7" variable="a2" concept="agree-01" />
        <mention id="written_ft05.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft05.9" variable="m" concept="marry-01" />
        <implicitrole id="written_ft05.9" parentvariable="s" parentconcept="say-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft05.11" variable="p" concept="person" />
        <mention id="written_ft05.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft05.14" variable="i" concept="i" />
        <mention id="written_ft05.14" variable="i2" concept="i" />
        <mention id="written_ft05.15" variable="i" concept="i" />
        <mention id="written_ft05.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft05.14" variable="p" concept="person" />
        <mention id="written_ft05.14" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft05.16" variable="t" concept="think-01" />
        <mention id="written_ft05.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
