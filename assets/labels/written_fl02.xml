<document>
  <sentences docid="written_fl02">
    <amr id="written_fl02.1" order="1" />
    <amr id="written_fl02.2" order="2" />
    <amr id="written_fl02.3" order="3" />
    <amr id="written_fl02.4" order="4" />
    <amr id="written_fl02.5" order="5" />
    <amr id="written_fl02.6" order="6" />
    <amr id="written_fl02.7" order="7" />
    <amr id="written_fl02.8" order="8" />
    <amr id="written_fl02.9" order="9" />
    <amr id="written_fl02.10" order="10" />
    <amr id="written_fl02.11" order="11" />
    <amr id="written_fl02.12" order="12" />
    <amr id="written_fl02.13" order="13" />
    <amr id="written_fl02.14" order="14" />
    <amr id="written_fl02.15" order="15" />
    <amr id="written_fl02.16" order="16" />
    <amr id="written_fl02.17" order="17" />
    <amr id="written_fl02.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fl02.1" parentvariable="p" parentconcept="pull-over-05" argument="ARG1" />
        <implicitrole id="written_fl02.1" parentvariable="s" parentconcept="sit-01" argument="ARG1" />
        <mention id="written_fl02.2" variable="i" concept="i" />
        <mention id="written_fl02.5" variable="i2" concept="i" />
        <mention id="written_fl02.7" variable="y" concept="you" />
        <implicitrole id="written_fl02.8" parentvariable="w" parentconcept="warn-01" argument="ARG2" />
        <mention id="written_fl02.9" variable="i" concept="i" />
        <mention id="written_fl02.10" variable="y" concept="you" />
        <mention id="written_fl02.11" variable="h" concept="he" />
        <mention id="written_fl02.12" variable="h2" concept="he" />
        <mention id="written_fl02.14" variable="y" concept="you" />
        <mention id="written_fl02.15" variable="i" concept="i" />
        <mention id="written_fl02.18" variable="y" concept="you" />
        <mention id="written_fl02.18" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fl02.1" parentvariable="p" parentconcept="pull-over-05" argument="ARG0" />
        <mention id="written_fl02.2" variable="c" concept="cop" />
        <mention id="written_fl02.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl02.1" variable="l" concept="light" />
        <mention id="written_fl02.9" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl02.2" variable="c2" concept="car" />
        <mention id="written_fl02.5" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl02.2" variable="s" concept="say-01" />
        <mention id="written_fl02.3" variable="t" concept="that" />
        <mention id="written_fl02.10" variable="r2" concept="refuse-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl02.2" variable="l" concept="look-01" />
        <implicitrole id="written_fl02.10" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl02.3" variable="d" concept="dog" />
        <mention id="written_fl02.4" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl02.5" variable="t" concept="they" />
        <mention id="written_fl02.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl02.5" variable="e" concept="everything" />
        <mention id="written_fl02.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl02.10" variable="d" concept="do-02" />
        <mention id="written_fl02.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl02.14" variable="c" concept="cam" />
        <implicitrole id="written_fl02.14" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_fl02.18" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fl02.15" variable="p" concept="person" />
        <mention id="written_fl02.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fl02.15" variable="t" concept="town" />
        <mention id="written_fl02.15" variable="h2" concept="here" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
