<document>
  <sentences docid="written_fn11">
    <amr id="written_fn11.1" order="1" />
    <amr id="written_fn11.2" order="2" />
    <amr id="written_fn11.3" order="3" />
    <amr id="written_fn11.4" order="4" />
    <amr id="written_fn11.5" order="5" />
    <amr id="written_fn11.6" order="6" />
    <amr id="written_fn11.7" order="7" />
    <amr id="written_fn11.8" order="8" />
    <amr id="written_fn11.9" order="9" />
    <amr id="written_fn11.10" order="10" />
    <amr id="written_fn11.11" order="11" />
    <amr id="written_fn11.12" order="12" />
    <amr id="written_fn11.13" order="13" />
    <amr id="written_fn11.14" order="14" />
    <amr id="written_fn11.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn11.1" variable="f2" concept="family" />
        <mention id="written_fn11.2" variable="p" concept="person" />
        <mention id="written_fn11.3" variable="t" concept="they" />
        <mention id="written_fn11.4" variable="t2" concept="they" />
        <mention id="written_fn11.5" variable="f" concept="family" />
        <implicitrole id="written_fn11.5" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
        <mention id="written_fn11.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn11.1" variable="b" concept="business" />
        <mention id="written_fn11.2" variable="c" concept="company" />
        <implicitrole id="written_fn11.2" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
        <mention id="written_fn11.5" variable="c2" concept="corporation" />
        <mention id="written_fn11.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn11.1" variable="s2" concept="something" />
        <mention id="written_fn11.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn11.3" variable="o" concept="object-01" />
        <implicitrole id="written_fn11.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn11.4" variable="g" concept="government-organization" />
        <mention id="written_fn11.10" variable="g" concept="government-organization" />
        <mention id="written_fn11.11" variable="i" concept="it" />
        <implicitrole id="written_fn11.12" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn11.7" variable="p" concept="person" />
        <mention id="written_fn11.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn11.10" variable="w" concept="way" />
        <mention id="written_fn11.11" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn11.11" variable="a" concept="accommodate-01" />
        <mention id="written_fn11.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn11.11" variable="c2" concept="charity" />
        <mention id="written_fn11.12" variable="c" concept="charity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn11.14" variable="a" concept="and" />
        <mention id="written_fn11.15" variable="t4" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
