<document>
  <sentences docid="written_nc20">
    <amr id="written_nc20.1" order="1" />
    <amr id="written_nc20.2" order="2" />
    <amr id="written_nc20.3" order="3" />
    <amr id="written_nc20.4" order="4" />
    <amr id="written_nc20.5" order="5" />
    <amr id="written_nc20.6" order="6" />
    <amr id="written_nc20.7" order="7" />
    <amr id="written_nc20.8" order="8" />
    <amr id="written_nc20.9" order="9" />
    <amr id="written_nc20.10" order="10" />
    <amr id="written_nc20.11" order="11" />
    <amr id="written_nc20.12" order="12" />
    <amr id="written_nc20.13" order="13" />
    <amr id="written_nc20.14" order="14" />
    <amr id="written_nc20.15" order="15" />
    <amr id="written_nc20.16" order="16" />
    <amr id="written_nc20.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc20.1" variable="y" concept="you" />
        <mention id="written_nc20.1" variable="e2" concept="editor" />
        <mention id="written_nc20.3" variable="y" concept="you" />
        <mention id="written_nc20.16" variable="y" concept="you" />
        <mention id="written_nc20.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc20.1" variable="c" concept="cull-01" />
        <mention id="written_nc20.11" variable="s2" concept="shoot-02" />
        <implicitrole id="written_nc20.14" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <implicitrole id="written_nc20.15" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc20.1" variable="d" concept="deer" />
        <mention id="written_nc20.3" variable="h2" concept="herd" />
        <mention id="written_nc20.6" variable="a2" concept="animal" />
        <implicitrole id="written_nc20.6" parentvariable="f" parentconcept="find-01" argument="ARG1" />
        <mention id="written_nc20.7" variable="t" concept="they" />
        <mention id="written_nc20.8" variable="t" concept="they" />
        <implicitrole id="written_nc20.11" parentvariable="s2" parentconcept="shoot-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc20.2" variable="i" concept="i" />
        <mention id="written_nc20.4" variable="i" concept="i" />
        <mention id="written_nc20.7" variable="i" concept="i" />
        <mention id="written_nc20.8" variable="i" concept="i" />
        <mention id="written_nc20.13" variable="i" concept="i" />
        <mention id="written_nc20.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc20.2" variable="l2" concept="location" />
        <mention id="written_nc20.10" variable="p2" concept="park" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc20.3" variable="p" concept="person" />
        <mention id="written_nc20.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc20.3" variable="t" concept="triple-01" />
        <mention id="written_nc20.4" variable="f" concept="figure" />
        <mention id="written_nc20.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc20.4" variable="c" concept="club" />
        <mention id="written_nc20.5" variable="c" concept="club" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc20.8" variable="p" concept="person" />
        <mention id="written_nc20.9" variable="d" concept="deer" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc20.8" variable="w" concept="wreck-01" />
        <mention id="written_nc20.9" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc20.8" variable="p2" concept="person" />
        <mention id="written_nc20.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc20.10" variable="c2" concept="county" />
        <implicitrole id="written_nc20.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nc20.15" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc20.10" variable="m" concept="man" />
        <implicitrole id="written_nc20.11" parentvariable="s2" parentconcept="shoot-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc20.11" variable="p" concept="person" />
        <mention id="written_nc20.12" variable="s2" concept="she" />
        <mention id="written_nc20.14" variable="p" concept="person" />
        <implicitrole id="written_nc20.14" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc20.12" variable="t" concept="team" />
        <mention id="written_nc20.13" variable="i2" concept="it" />
        <mention id="written_nc20.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc20.15" variable="g" concept="give-01" />
        <mention id="written_nc20.16" variable="p" concept="program" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nc20.16" variable="r" concept="report-01" />
        <mention id="written_nc20.17" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
