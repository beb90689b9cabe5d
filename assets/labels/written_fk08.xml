<document>
  <sentences docid="written_fk08">
    <amr id="written_fk08.1" order="1" />
    <amr id="written_fk08.2" order="2" />
    <amr id="written_fk08.3" order="3" />
    <amr id="written_fk08.4" order="4" />
    <amr id="written_fk08.5" order="5" />
    <amr id="written_fk08.6" order="6" />
    <amr id="written_fk08.7" order="7" />
    <amr id="written_fk08.8" order="8" />
    <amr id="written_fk08.9" order="9" />
    <amr id="written_fk08.10" order="10" />
    <amr id="written_fk08.11" order="11" />
    <amr id="written_fk08.12" order="12" />
    <amr id="written_fk08.13" order="13" />
    <amr id="written_fk08.14" order="14" />
    <amr id="written_fk08.15" order="15" />
    <amr id="written_fk08.16" order="16" />
    <amr id="written_fk08.17" order="17" />
    <amr id="written_fk08.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk08.1" variable="p" concept="person" />
        <mention id="written_fk08.2" variable="s" concept="she" />
        <mention id="written_fk08.3" variable="s" concept="she" />
        <mention id="written_fk08.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk08.1" variable="f" concept="fire-04" />
        <mention id="written_fk08.2" variable="t" concept="that" />
        <mention id="written_fk08.3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk08.1" variable="w" concept="we" />
        <mention id="written_fk08.1" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk08.5" variable="i" concept="i" />
        <mention id="written_fk08.5" variable="i2" concept="i" />
        <mention id="written_fk08.7" variable="i" concept="i" />
        <mention id="written_fk08.8" variable="i" concept="i" />
        <mention id="written_fk08.16" variable="i" concept="i" />
        <mention id="written_fk08.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk08.5" variable="t" concept="think-01" />
        <implicitrole id="written_fk08.6" parentvariable="b" parentconcept="base-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk08.7" variable="p2" concept="person" />
        <mention id="written_fk08.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk08.7" variable="s2" concept="stop-01" />
        <mention id="written_fk08.8" variable="i2" concept="it" />
        <mention id="written_fk08.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk08.8" variable="p" concept="person" />
        <mention id="written_fk08.9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk08.11" variable="p" concept="paper" />
        <implicitrole id="written_fk08.11" parentvariable="a3" parentconcept="author-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk08.12" variable="c" concept="company" />
        <mention id="written_fk08.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk08.14" variable="p" concept="person" />
        <mention id="written_fk08.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fk08.15" variable="d" concept="depend-01" />
        <mention id="written_fk08.16" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fk08.17" variable="w" concept="wish-01" />
        <mention id="written_fk08.18" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
