<document>
  <sentences docid="written_nd03">
    <amr id="written_nd03.1" order="1" />
    <amr id="written_nd03.2" order="2" />
    <amr id="written_nd03.3" order="3" />
    <amr id="written_nd03.4" order="4" />
    <amr id="written_nd03.5" order="5" />
    <amr id="written_nd03.6" order="6" />
    <amr id="written_nd03.7" order="7" />
    <amr id="written_nd03.8" order="8" />
    <amr id="written_nd03.9" order="9" />
    <amr id="written_nd03.10" order="10" />
    <amr id="written_nd03.11" order="11" />
    <amr id="written_nd03.12" order="12" />
    <amr id="written_nd03.13" order="13" />
    <amr id="written_nd03.14" order="14" />
    <amr id="written_nd03.15" order="15" />
    <amr id="written_nd03.16" order="16" />
    <amr id="written_nd03.17" order="17" />
    <amr id="written_nd03.18" order="18" />
    <amr id="written_nd03.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd03.1" variable="p" concept="patient" />
        <mention id="written_nd03.2" variable="h" concept="he" />
        <mention id="written_nd03.4" variable="h2" concept="he" />
        <mention id="written_nd03.5" variable="h" concept="he" />
        <mention id="written_nd03.6" variable="h" concept="he" />
        <mention id="written_nd03.7" variable="h2" concept="he" />
        <mention id="written_nd03.8" variable="h2" concept="he" />
        <mention id="written_nd03.8" variable="h3" concept="he" />
        <mention id="written_nd03.9" variable="h" concept="he" />
        <mention id="written_nd03.10" variable="h2" concept="he" />
        <implicitrole id="written_nd03.11" parentvariable="e" parentconcept="examine-01" argument="ARG1" />
        <implicitrole id="written_nd03.13" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_nd03.16" variable="p" concept="person" />
        <mention id="written_nd03.17" variable="h" concept="he" />
        <mention id="written_nd03.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd03.1" variable="p3" concept="pain-01" />
        <mention id="written_nd03.2" variable="i" concept="it" />
        <mention id="written_nd03.3" variable="i" concept="it" />
        <mention id="written_nd03.13" variable="p" concept="pain-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd03.4" variable="p" concept="person" />
        <mention id="written_nd03.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd03.4" variable="f" concept="faint-01" />
        <mention id="written_nd03.5" variable="t" concept="this" />
        <mention id="written_nd03.5" variable="e" concept="episode" />
        <mention id="written_nd03.13" variable="c" concept="collapse-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd03.7" variable="s" concept="small-molecule" />
        <mention id="written_nd03.19" variable="s" concept="small-molecule" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd03.8" variable="p2" concept="person" />
        <mention id="written_nd03.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd03.8" variable="s2" concept="stop-01" />
        <implicitrole id="written_nd03.9" parentvariable="i" parentconcept="inform-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd03.12" variable="n" concept="narrow-02" />
        <mention id="written_nd03.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd03.12" variable="v" concept="valve" />
        <mention id="written_nd03.14" variable="v" concept="valve" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd03.13" variable="i" concept="i" />
        <mention id="written_nd03.14" variable="i" concept="i" />
        <mention id="written_nd03.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd03.14" variable="h" concept="have-org-role-91" />
        <implicitrole id="written_nd03.14" parentvariable="r" parentconcept="recommend-01" argument="ARG0" />
        <mention id="written_nd03.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd03.14" variable="r2" concept="replace-01" />
        <mention id="written_nd03.15" variable="o" concept="operate-01" />
        <implicitrole id="written_nd03.16" parentvariable="r" parentconcept="reluctant-01" argument="ARG1" />
        <implicitrole id="written_nd03.17" parentvariable="d" parentconcept="delay-01" argument="ARG1" />
        <mention id="written_nd03.19" variable="s2" concept="surgery-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd03.16" variable="p3" concept="person" />
        <mention id="written_nd03.18" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
