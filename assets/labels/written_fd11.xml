<document>
  <sentences docid="written_fd11">
    <amr id="written_fd11.1" order="1" />
    <amr id="written_fd11.2" order="2" />
    <amr id="written_fd11.3" order="3" />
    <amr id="written_fd11.4" order="4" />
    <amr id="written_fd11.5" order="5" />
    <amr id="written_fd11.6" order="6" />
    <amr id="written_fd11.7" order="7" />
    <amr id="written_fd11.8" order="8" />
    <amr id="written_fd11.9" order="9" />
    <amr id="written_fd11.10" order="10" />
    <amr id="written_fd11.11" order="11" />
    <amr id="written_fd11.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd11.1" variable="s" concept="strike-01" />
        <mention id="written_fd11.2" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd11.1" variable="c" concept="country" />
        <mention id="written_fd11.8" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd11.1" variable="p2" concept="person" />
        <mention id="written_fd11.3" variable="t" concept="they" />
        <mention id="written_fd11.7" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd11.3" variable="g" concept="government-organization" />
        <mention id="written_fd11.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd11.5" variable="s" concept="send-01" />
        <mention id="written_fd11.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd11.7" variable="w" concept="we" />
        <mention id="written_fd11.8" variable="w" concept="we" />
        <mention id="written_fd11.8" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd11.7" variable="a2" concept="and" />
        <implicitrole id="written_fd11.7" parentvariable="h4" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd11.8" variable="c" concept="citizen" />
        <mention id="written_fd11.9" variable="h" concept="he" />
        <mention id="written_fd11.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd11.8" variable="k" concept="kill-01" />
        <mention id="written_fd11.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd11.11" variable="p" concept="person" />
        <mention id="written_fd11.12" variable="w2" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
