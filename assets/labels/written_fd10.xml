<document>
  <sentences docid="written_fd10">
    <amr id="written_fd10.1" order="1" />
    <amr id="written_fd10.2" order="2" />
    <amr id="written_fd10.3" order="3" />
    <amr id="written_fd10.4" order="4" />
    <amr id="written_fd10.5" order="5" />
    <amr id="written_fd10.6" order="6" />
    <amr id="written_fd10.7" order="7" />
    <amr id="written_fd10.8" order="8" />
    <amr id="written_fd10.9" order="9" />
    <amr id="written_fd10.10" order="10" />
    <amr id="written_fd10.11" order="11" />
    <amr id="written_fd10.12" order="12" />
    <amr id="written_fd10.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd10.1" variable="i" concept="i" />
        <mention id="written_fd10.3" variable="i" concept="i" />
        <mention id="written_fd10.4" variable="y" concept="you" />
        <mention id="written_fd10.6" variable="i" concept="i" />
        <mention id="written_fd10.7" variable="y" concept="you" />
        <mention id="written_fd10.10" variable="y" concept="you" />
        <mention id="written_fd10.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd10.1" variable="p" concept="person" />
        <mention id="written_fd10.2" variable="t" concept="they" />
        <mention id="written_fd10.7" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd10.1" variable="a2" concept="atheist" />
        <implicitrole id="written_fd10.1" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd10.2" variable="b" concept="baptize-01" />
        <mention id="written_fd10.3" variable="i2" concept="it" />
        <mention id="written_fd10.3" variable="i3" concept="it" />
        <mention id="written_fd10.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd10.2" variable="b2" concept="baby" />
        <mention id="written_fd10.5" variable="s2" concept="she" />
        <mention id="written_fd10.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd10.3" variable="p" concept="person" />
        <mention id="written_fd10.4" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd10.8" variable="i" concept="i" />
        <mention id="written_fd10.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd10.10" variable="p2" concept="person" />
        <mention id="written_fd10.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd10.10" variable="d" concept="do-02" />
        <mention id="written_fd10.12" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd10.13" variable="p" concept="person" />
        <implicitrole id="written_fd10.13" parentvariable="g" parentconcept="go-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
