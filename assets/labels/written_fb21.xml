<document>
  <sentences docid="written_fb21">
    <amr id="written_fb21.1" order="1" />
    <amr id="written_fb21.2" order="2" />
    <amr id="written_fb21.3" order="3" />
    <amr id="written_fb21.4" order="4" />
    <amr id="written_fb21.5" order="5" />
    <amr id="written_fb21.6" order="6" />
    <amr id="written_fb21.7" order="7" />
    <amr id="written_fb21.8" order="8" />
    <amr id="written_fb21.9" order="9" />
    <amr id="written_fb21.10" order="10" />
    <amr id="written_fb21.11" order="11" />
    <amr id="written_fb21.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb21.1" variable="p2" concept="person" />
        <implicitrole id="written_fb21.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fb21.2" variable="h" concept="he" />
        <mention id="written_fb21.3" variable="h" concept="he" />
        <mention id="written_fb21.4" variable="h" concept="he" />
        <mention id="written_fb21.5" variable="h" concept="he" />
        <mention id="written_fb21.7" variable="h2" concept="he" />
        <implicitrole id="written_fb21.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fb21.10" variable="b2" concept="boy" />
        <mention id="written_fb21.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb21.1" variable="p3" concept="person" />
        <mention id="written_fb21.4" variable="m" concept="man" />
        <mention id="written_fb21.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb21.1" variable="s" concept="shoot-02" />
        <implicitrole id="written_fb21.2" parentvariable="c" parentconcept="convict-01" argument="ARG2" />
        <mention id="written_fb21.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fb21.1" parentvariable="s" parentconcept="shoot-02" argument="ARG2" />
        <mention id="written_fb21.4" variable="g" concept="gun" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb21.6" variable="h" concept="hide-01" />
        <mention id="written_fb21.6" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb21.8" variable="p" concept="person" />
        <mention id="written_fb21.9" variable="s" concept="she" />
        <mention id="written_fb21.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb21.10" variable="s" concept="stand-01" />
        <mention id="written_fb21.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb21.11" variable="o" concept="out-06" />
        <mention id="written_fb21.11" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
