<document>
  <sentences docid="written_fk11">
    <amr id="written_fk11.1" order="1" />
    <amr id="written_fk11.2" order="2" />
    <amr id="written_fk11.3" order="3" />
    <amr id="written_fk11.4" order="4" />
    <amr id="written_fk11.5" order="5" />
    <amr id="written_fk11.6" order="6" />
    <amr id="written_fk11.7" order="7" />
    <amr id="written_fk11.8" order="8" />
    <amr id="written_fk11.9" order="9" />
    <amr id="written_fk11.10" order="10" />
    <amr id="written_fk11.11" order="11" />
    <amr id="written_fk11.12" order="12" />
    <amr id="written_fk11.13" order="13" />
    <amr id="written_fk11.14" order="14" />
    <amr id="written_fk11.15" order="15" />
    <amr id="written_fk11.16" order="16" />
    <amr id="written_fk11.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk11.1" variable="b" concept="banner" />
        <implicitrole id="written_fk11.2" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_fk11.7" variable="t" concept="thing" />
        <mention id="written_fk11.8" variable="i" concept="it" />
        <implicitrole id="written_fk11.8" parentvariable="h2" parentconcept="harm-01" argument="ARG0" />
        <mention id="written_fk11.9" variable="i" concept="it" />
        <mention id="written_fk11.13" variable="i2" concept="it" />
        <mention id="written_fk11.17" variable="i3" concept="it" />
        <mention id="written_fk11.17" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk11.1" variable="s" concept="sue-02" />
        <mention id="written_fk11.7" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk11.1" variable="h2" concept="high-school" />
        <mention id="written_fk11.7" variable="i" concept="it" />
        <implicitrole id="written_fk11.17" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk11.2" variable="p" concept="person" />
        <mention id="written_fk11.9" variable="s" concept="she" />
        <mention id="written_fk11.10" variable="s" concept="she" />
        <mention id="written_fk11.11" variable="s" concept="she" />
        <mention id="written_fk11.12" variable="s" concept="she" />
        <mention id="written_fk11.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk11.5" variable="c" concept="constitution" />
        <mention id="written_fk11.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk11.5" variable="i" concept="i" />
        <mention id="written_fk11.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk11.5" variable="y" concept="you" />
        <mention id="written_fk11.6" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk11.9" variable="p" concept="post-01" />
        <mention id="written_fk11.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk11.15" variable="d2" concept="district" />
        <mention id="written_fk11.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk11.15" variable="d" concept="deal-01" />
        <mention id="written_fk11.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
