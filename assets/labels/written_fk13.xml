<document>
  <sentences docid="written_fk13">
    <amr id="written_fk13.1" order="1" />
    <amr id="written_fk13.2" order="2" />
    <amr id="written_fk13.3" order="3" />
    <amr id="written_fk13.4" order="4" />
    <amr id="written_fk13.5" order="5" />
    <amr id="written_fk13.6" order="6" />
    <amr id="written_fk13.7" order="7" />
    <amr id="written_fk13.8" order="8" />
    <amr id="written_fk13.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk13.2" variable="c" concept="cable" />
        <mention id="written_fk13.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk13.3" variable="p" concept="person" />
        <mention id="written_fk13.4" variable="t" concept="they" />
        <implicitrole id="written_fk13.4" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
        <mention id="written_fk13.7" variable="t" concept="team" />
        <implicitrole id="written_fk13.8" parentvariable="e" parentconcept="err-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk13.4" variable="m" concept="mistake-02" />
        <implicitrole id="written_fk13.4" parentvariable="f2" parentconcept="find-01" argument="ARG1" />
        <mention id="written_fk13.8" variable="e" concept="err-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk13.4" variable="a" concept="and" />
        <mention id="written_fk13.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk13.6" variable="i" concept="i" />
        <mention id="written_fk13.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk13.7" variable="r" concept="resign-01" />
        <mention id="written_fk13.8" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
