<document>
  <sentences docid="written_nc06">
    <amr id="written_nc06.1" order="1" />
    <amr id="written_nc06.2" order="2" />
    <amr id="written_nc06.3" order="3" />
    <amr id="written_nc06.4" order="4" />
    <amr id="written_nc06.5" order="5" />
    <amr id="written_nc06.6" order="6" />
    <amr id="written_nc06.7" order="7" />
    <amr id="written_nc06.8" order="8" />
    <amr id="written_nc06.9" order="9" />
    <amr id="written_nc06.10" order="10" />
    <amr id="written_nc06.11" order="11" />
    <amr id="written_nc06.12" order="12" />
    <amr id="written_nc06.13" order="13" />
    <amr id="written_nc06.14" order="14" />
    <amr id="written_nc06.15" order="15" />
    <amr id="written_nc06.16" order="16" />
    <amr id="written_nc06.17" order="17" />
    <amr id="written_nc06.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc06.1" variable="i" concept="i" />
        <mention id="written_nc06.2" variable="i" concept="i" />
        <mention id="written_nc06.5" variable="i" concept="i" />
        <mention id="written_nc06.7" variable="i" concept="i" />
        <mention id="written_nc06.8" variable="i" concept="i" />
        <mention id="written_nc06.9" variable="i" concept="i" />
        <mention id="written_nc06.16" variable="i" concept="i" />
        <mention id="written_nc06.17" variable="i" concept="i" />
        <mention id="written_nc06.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc06.1" variable="p2" concept="person" />
        <mention id="written_nc06.2" variable="h" concept="he" />
        <mention id="written_nc06.4" variable="h" concept="he" />
        <mention id="written_nc06.5" variable="h" concept="he" />
        <mention id="written_nc06.6" variable="h" concept="he" />
        <mention id="written_nc06.7" variable="h" concept="he" />
        <mention id="written_nc06.8" variable="h" concept="he" />
        <mention id="written_nc06.10" variable="p2" concept="person" />
        <mention id="written_nc06.10" variable="p3" concept="person" />
        <mention id="written_nc06.12" variable="h" concept="he" />
        <mention id="written_nc06.13" variable="h" concept="he" />
        <mention id="written_nc06.14" variable="h" concept="he" />
        <mention id="written_nc06.15" variable="h2" concept="he" />
        <mention id="written_nc06.15" variable="h3" concept="he" />
        <mention id="written_nc06.16" variable="h" concept="he" />
        <mention id="written_nc06.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc06.1" variable="p4" concept="person" />
        <mention id="written_nc06.11" variable="y" concept="you" />
        <mention id="written_nc06.14" variable="y" concept="you" />
        <mention id="written_nc06.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc06.2" variable="t2" concept="thesis" />
        <mention id="written_nc06.3" variable="i" concept="it" />
        <mention id="written_nc06.4" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc06.5" variable="e" concept="extend-01" />
        <mention id="written_nc06.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc06.6" variable="r" concept="repeat-01" />
        <mention id="written_nc06.7" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc06.7" variable="e" concept="error" />
        <mention id="written_nc06.9" variable="m" concept="mistake-02" />
        <implicitrole id="written_nc06.10" parentvariable="c" parentconcept="correct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc06.7" variable="m" concept="method" />
        <implicitrole id="written_nc06.9" parentvariable="c" parentconcept="check-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc06.10" variable="c" concept="correct-01" />
        <mention id="written_nc06.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc06.12" variable="r" concept="reluctant-01" />
        <mention id="written_nc06.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc06.15" variable="a" concept="and" />
        <mention id="written_nc06.16" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
