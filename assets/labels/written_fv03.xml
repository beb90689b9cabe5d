<document>
  <sentences docid="written_fv03">
    <amr id="written_fv03.1" order="1" />
    <amr id="written_fv03.2" order="2" />
    <amr id="written_fv03.3" order="3" />
    <amr id="written_fv03.4" order="4" />
    <amr id="written_fv03.5" order="5" />
    <amr id="written_fv03.6" order="6" />
    <amr id="written_fv03.7" order="7" />
    <amr id="written_fv03.8" order="8" />
    <amr id="written_fv03.9" order="9" />
    <amr id="written_fv03.10" order="10" />
    <amr id="written_fv03.11" order="11" />
    <amr id="written_fv03.12" order="12" />
    <amr id="written_fv03.13" order="13" />
    <amr id="written_fv03.14" order="14" />
    <amr id="written_fv03.15" order="15" />
    <amr id="written_fv03.16" order="16" />
    <amr id="written_fv03.17" order="17" />
    <amr id="written_fv03.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv03.1" variable="i" concept="i" />
        <mention id="written_fv03.3" variable="i" concept="i" />
        <implicitrole id="written_fv03.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fv03.5" variable="i" concept="i" />
        <mention id="written_fv03.6" variable="i" concept="i" />
        <mention id="written_fv03.7" variable="i" concept="i" />
        <mention id="written_fv03.8" variable="y" concept="you" />
        <mention id="written_fv03.9" variable="y" concept="you" />
        <mention id="written_fv03.10" variable="y" concept="you" />
        <mention id="written_fv03.11" variable="y" concept="you" />
        <mention id="written_fv03.13" variable="y" concept="you" />
        <implicitrole id="written_fv03.13" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_fv03.15" variable="i" concept="i" />
        <mention id="written_fv03.16" variable="y" concept="you" />
        <mention id="written_fv03.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv03.1" variable="p" concept="person" />
        <mention id="written_fv03.2" variable="s" concept="she" />
        <mention id="written_fv03.3" variable="s" concept="she" />
        <mention id="written_fv03.4" variable="s" concept="she" />
        <mention id="written_fv03.5" variable="s2" concept="she" />
        <mention id="written_fv03.7" variable="s2" concept="she" />
        <mention id="written_fv03.9" variable="s" concept="she" />
        <mention id="written_fv03.11" variable="s" concept="she" />
        <mention id="written_fv03.13" variable="p" concept="person" />
        <implicitrole id="written_fv03.13" parentvariable="m2" parentconcept="move-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv03.1" variable="d2" concept="disease" />
        <mention id="written_fv03.9" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv03.2" variable="h" concept="house" />
        <mention id="written_fv03.13" variable="h4" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv03.4" variable="p" concept="person" />
        <mention id="written_fv03.5" variable="h3" concept="he" />
        <mention id="written_fv03.6" variable="h3" concept="he" />
        <mention id="written_fv03.11" variable="p" concept="person" />
        <mention id="written_fv03.13" variable="h3" concept="he" />
        <mention id="written_fv03.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv03.5" variable="p" concept="place" />
        <implicitrole id="written_fv03.5" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv03.5" variable="b" concept="bed" />
        <mention id="written_fv03.17" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv03.5" variable="p2" concept="promise-01" />
        <mention id="written_fv03.9" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv03.5" variable="p3" concept="person" />
        <mention id="written_fv03.9" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv03.11" variable="d" concept="drop-01" />
        <mention id="written_fv03.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv03.14" variable="h" concept="have-03" />
        <implicitrole id="written_fv03.15" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv03.18" variable="i" concept="i" />
        <mention id="written_fv03.18" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv03.18" variable="p" concept="person" />
        <mention id="written_fv03.18" variable="p2" concept="person" />
        <implicitrole id="written_fv03.18" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
