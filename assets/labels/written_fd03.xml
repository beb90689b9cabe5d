<document>
  <sentences docid="written_fd03">
    <amr id="written_fd03.1" order="1" />
    <amr id="written_fd03.2" order="2" />
    <amr id="written_fd03.3" order="3" />
    <amr id="written_fd03.4" order="4" />
    <amr id="written_fd03.5" order="5" />
    <amr id="written_fd03.6" order="6" />
    <amr id="written_fd03.7" order="7" />
    <amr id="written_fd03.8" order="8" />
    <amr id="written_fd03.9" order="9" />
    <amr id="written_fd03.10" order="10" />
    <amr id="written_fd03.11" order="11" />
    <amr id="written_fd03.12" order="12" />
    <amr id="written_fd03.13" order="13" />
    <amr id="written_fd03.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd03.1" variable="i" concept="i" />
        <mention id="written_fd03.2" variable="i2" concept="i" />
        <mention id="written_fd03.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd03.1" variable="p" concept="person" />
        <mention id="written_fd03.5" variable="s" concept="she" />
        <mention id="written_fd03.6" variable="s" concept="she" />
        <mention id="written_fd03.9" variable="s" concept="she" />
        <mention id="written_fd03.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd03.1" variable="d" concept="die-01" />
        <mention id="written_fd03.2" variable="i" concept="it" />
        <mention id="written_fd03.5" variable="d" concept="die-01" />
        <mention id="written_fd03.7" variable="i" concept="it" />
        <mention id="written_fd03.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd03.1" variable="g" concept="god" />
        <implicitrole id="written_fd03.1" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fd03.6" variable="g2" concept="god" />
        <mention id="written_fd03.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd03.1" variable="d2" concept="disease" />
        <mention id="written_fd03.9" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd03.2" variable="p" concept="priest" />
        <mention id="written_fd03.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd03.2" variable="t" concept="tell-01" />
        <mention id="written_fd03.4" variable="s2" concept="say-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd03.2" variable="h" concept="have-part-91" />
        <mention id="written_fd03.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd03.2" variable="p3" concept="person" />
        <mention id="written_fd03.13" variable="p" concept="person" />
        <mention id="written_fd03.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd03.3" variable="i" concept="i" />
        <mention id="written_fd03.4" variable="i" concept="i" />
        <mention id="written_fd03.5" variable="i" concept="i" />
        <mention id="written_fd03.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fd03.6" variable="g" concept="grieve-01" />
        <mention id="written_fd03.7" variable="g2" concept="grieve-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fd03.11" variable="l" concept="lose-02" />
        <implicitrole id="written_fd03.11" parentvariable="r" parentconcept="relieve-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fd03.13" variable="a2" concept="argue-01" />
        <mention id="written_fd03.14" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fd03.13" variable="g" concept="go-02" />
        <mention id="written_fd03.14" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
