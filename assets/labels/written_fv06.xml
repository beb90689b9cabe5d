<document>
  <sentences docid="written_fv06">
    <amr id="written_fv06.1" order="1" />
    <amr id="written_fv06.2" order="2" />
    <amr id="written_fv06.3" order="3" />
    <amr id="written_fv06.4" order="4" />
    <amr id="written_fv06.5" order="5" />
    <amr id="written_fv06.6" order="6" />
    <amr id="written_fv06.7" order="7" />
    <amr id="written_fv06.8" order="8" />
    <amr id="written_fv06.9" order="9" />
    <amr id="written_fv06.10" order="10" />
    <amr id="written_fv06.11" order="11" />
    <amr id="written_fv06.12" order="12" />
    <amr id="written_fv06.13" order="13" />
    <amr id="written_fv06.14" order="14" />
    <amr id="written_fv06.15" order="15" />
    <amr id="written_fv06.16" order="16" />
    <amr id="written_fv06.17" order="17" />
    <amr id="written_fv06.18" order="18" />
    <amr id="written_fv06.19" order="19" />
    <amr id="written_fv06.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv06.1" variable="w" concept="we" />
        <mention id="written_fv06.2" variable="w" concept="we" />
        <mention id="written_fv06.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv06.1" variable="p" concept="person" />
        <mention id="written_fv06.2" variable="h" concept="he" />
        <mention id="written_fv06.3" variable="h" concept="he" />
        <mention id="written_fv06.5" variable="h" concept="he" />
        <mention id="written_fv06.6" variable="h2" concept="he" />
        <mention id="written_fv06.9" variable="h" concept="he" />
        <mention id="written_fv06.9" variable="h2" concept="he" />
        <mention id="written_fv06.10" variable="h" concept="he" />
        <mention id="written_fv06.15" variable="h" concept="he" />
        <mention id="written_fv06.16" variable="h" concept="he" />
        <mention id="written_fv06.19" variable="h" concept="he" />
        <mention id="written_fv06.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv06.1" variable="a2" concept="addict-01" />
        <implicitrole id="written_fv06.1" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv06.2" variable="i" concept="i" />
        <mention id="written_fv06.3" variable="i" concept="i" />
        <mention id="written_fv06.4" variable="i" concept="i" />
        <mention id="written_fv06.5" variable="i" concept="i" />
        <mention id="written_fv06.6" variable="i" concept="i" />
        <mention id="written_fv06.7" variable="y" concept="you" />
        <mention id="written_fv06.9" variable="y" concept="you" />
        <mention id="written_fv06.10" variable="y" concept="you" />
        <mention id="written_fv06.11" variable="y" concept="you" />
        <mention id="written_fv06.13" variable="y" concept="you" />
        <mention id="written_fv06.18" variable="y" concept="you" />
        <mention id="written_fv06.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv06.2" variable="h2" concept="home" />
        <implicitrole id="written_fv06.4" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_fv06.9" parentvariable="m2" parentconcept="move-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv06.4" variable="p" concept="person" />
        <mention id="written_fv06.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv06.6" variable="d" concept="die-01" />
        <implicitrole id="written_fv06.7" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv06.7" variable="i" concept="i" />
        <mention id="written_fv06.8" variable="i" concept="i" />
        <mention id="written_fv06.9" variable="i" concept="i" />
        <mention id="written_fv06.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv06.8" variable="h" concept="he" />
        <mention id="written_fv06.8" variable="h3" concept="he" />
        <mention id="written_fv06.12" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv06.12" variable="i" concept="i" />
        <mention id="written_fv06.14" variable="i" concept="i" />
        <mention id="written_fv06.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv06.13" variable="s" concept="small-molecule" />
        <mention id="written_fv06.14" variable="m" concept="medication" />
        <mention id="written_fv06.15" variable="i" concept="it" />
        <mention id="written_fv06.15" variable="i2" concept="it" />
        <implicitrole id="written_fv06.17" parentvariable="c" parentconcept="cut-02" argument="ARG0" />
        <mention id="written_fv06.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv06.15" variable="p" concept="place" />
        <mention id="written_fv06.15" variable="t" concept="they" />
        <mention id="written_fv06.16" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
