<document>
  <sentences docid="written_fk16">
    <amr id="written_fk16.1" order="1" />
    <amr id="written_fk16.2" order="2" />
    <amr id="written_fk16.3" order="3" />
    <amr id="written_fk16.4" order="4" />
    <amr id="written_fk16.5" order="5" />
    <amr id="written_fk16.6" order="6" />
    <amr id="written_fk16.7" order="7" />
    <amr id="written_fk16.8" order="8" />
    <amr id="written_fk16.9" order="9" />
    <amr id="written_fk16.10" order="10" />
    <amr id="written_fk16.11" order="11" />
    <amr id="written_fk16.12" order="12" />
    <amr id="written_fk16.13" order="13" />
    <amr id="written_fk16.14" order="14" />
    <amr id="written_fk16.15" order="15" />
    <amr id="written_fk16.16" order="16" />
    <amr id="written_fk16.17" order="17" />
    <amr id="written_fk16.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk16.2" variable="i" concept="i" />
        <mention id="written_fk16.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk16.3" variable="s2" concept="she" />
        <mention id="written_fk16.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fk16.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fk16.7" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="written_fk16.8" variable="i" concept="i" />
        <mention id="written_fk16.11" variable="i" concept="i" />
        <mention id="written_fk16.16" variable="y" concept="you" />
        <mention id="written_fk16.17" variable="i" concept="i" />
        <mention id="written_fk16.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk16.7" variable="p" concept="person" />
        <mention id="written_fk16.10" variable="s" concept="she" />
        <mention id="written_fk16.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk16.9" variable="c" concept="contract" />
        <mention id="written_fk16.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk16.10" variable="i2" concept="i" />
        <mention id="written_fk16.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk16.12" variable="p2" concept="person" />
        <mention id="written_fk16.12" variable="p" concept="person" />
        <implicitrole id="written_fk16.12" parentvariable="s2" parentconcept="split-01" argument="ARG1" />
        <mention id="written_fk16.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk16.14" variable="d" concept="drop-01" />
        <implicitrole id="written_fk16.15" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk16.16" variable="s" concept="someone" />
        <mention id="written_fk16.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk16.17" variable="c" concept="counsel-01" />
        <mention id="written_fk16.18" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
