<document>
  <sentences docid="written_nd14">
    <amr id="written_nd14.1" order="1" />
    <amr id="written_nd14.2" order="2" />
    <amr id="written_nd14.3" order="3" />
    <amr id="written_nd14.4" order="4" />
    <amr id="written_nd14.5" order="5" />
    <amr id="written_nd14.6" order="6" />
    <amr id="written_nd14.7" order="7" />
    <amr id="written_nd14.8" order="8" />
    <amr id="written_nd14.9" order="9" />
    <amr id="written_nd14.10" order="10" />
    <amr id="written_nd14.11" order="11" />
    <amr id="written_nd14.12" order="12" />
    <amr id="written_nd14.13" order="13" />
    <amr id="written_nd14.14" order="14" />
    <amr id="written_nd14.15" order="15" />
    <amr id="written_nd14.16" order="16" />
    <amr id="written_nd14.17" order="17" />
    <amr id="written_nd14.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd14.1" variable="y" concept="you" />
        <mention id="written_nd14.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd14.1" variable="o" concept="one" />
        <mention id="written_nd14.2" variable="i2" concept="it" />
        <implicitrole id="written_nd14.15" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd14.1" variable="t" concept="twin" />
        <mention id="written_nd14.3" variable="p" concept="person" />
        <mention id="written_nd14.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd14.2" variable="i" concept="i" />
        <mention id="written_nd14.14" variable="i" concept="i" />
        <mention id="written_nd14.18" variable="i" concept="i" />
        <implicitrole id="written_nd14.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd14.2" variable="p" concept="person" />
        <mention id="written_nd14.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd14.2" variable="t2" concept="tape" />
        <mention id="written_nd14.18" variable="t" concept="tape" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd14.3" variable="p2" concept="pianist" />
        <mention id="written_nd14.3" variable="s" concept="she" />
        <mention id="written_nd14.4" variable="p" concept="person" />
        <mention id="written_nd14.5" variable="s" concept="she" />
        <implicitrole id="written_nd14.5" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
        <implicitrole id="written_nd14.6" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="written_nd14.7" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_nd14.8" variable="p2" concept="person" />
        <mention id="written_nd14.11" variable="p" concept="person" />
        <mention id="written_nd14.12" variable="s" concept="she" />
        <mention id="written_nd14.13" variable="s" concept="she" />
        <mention id="written_nd14.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd14.3" variable="p3" concept="person" />
        <mention id="written_nd14.5" variable="p" concept="person" />
        <mention id="written_nd14.6" variable="s" concept="she" />
        <mention id="written_nd14.7" variable="s" concept="she" />
        <mention id="written_nd14.11" variable="p2" concept="person" />
        <implicitrole id="written_nd14.11" parentvariable="a3" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nd14.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd14.4" variable="h" concept="hand" />
        <mention id="written_nd14.11" variable="h2" concept="hand" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd14.5" variable="a" concept="and" />
        <mention id="written_nd14.8" variable="i" concept="it" />
        <mention id="written_nd14.10" variable="s" concept="swap-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd14.7" variable="h" concept="have-degree-91" />
        <mention id="written_nd14.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd14.8" variable="p" concept="person" />
        <mention id="written_nd14.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd14.12" variable="j" concept="journalist" />
        <mention id="written_nd14.13" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
